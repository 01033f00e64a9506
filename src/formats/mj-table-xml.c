#include "formats/mj-table-xml.h"

#include "base/mj-text.h"
#include "formats/mj-catalogue.h"
#include "rules/mj-registry.h"

enum { VERSION = 2 };

static const char ROW_ATTRIBUTES[] = "id label ruling unconfirmed since";

static gboolean read_new_id(const MjNode *node, const void *earlier, const char **id,
                            GError **error) {
  return mj_node_id(node, "id", id, error) &&
         (!earlier || mj_node_fail(node, error, _("The id “%s” is used twice."), *id));
}

static gboolean check_room(const MjNode *node, const GPtrArray *parts, guint most, GError **error) {
  return parts->len < most ||
         mj_node_fail(node, error, _("There are too many of <%s>: the limit is %u."), node->name,
                      most);
}

static gboolean read_choices(GArray *choices, const MjNode *node, GError **error) {
  MJ_EACH (const MjNode, child, node->children) {
    MjChoice choice = {.label = g_intern_string(mj_node_get(child, "label"))};
    if (!mj_node_is(child, "choice"))
      return mj_node_unexpected(child, error);
    if (!mj_node_check(child, "id label", "", error) || !mj_node_id(child, "id", &choice.id, error))
      return FALSE;
    g_array_append_val(choices, choice);
  }
  return TRUE;
}

/* In a table that extends another, a part that has no label is the other's, and is filled in. */
static gboolean fills_in(const MjNode *node, const void *inherited) {
  return inherited && !mj_node_get(node, "label");
}

static gboolean read_default(MjOption *option, const MjNode *node, GError **error) {
  option->fallback = mj_option_parse(option, mj_node_get(node, "default"), error);
  return option->fallback || mj_node_blame(node, error);
}

static gboolean read_option(MjRuleTable *table, const MjNode *node, GError **error) {
  const char *id = NULL;
  MjOption *inherited = mj_table_option(table, mj_node_get(node, "id"));
  if (fills_in(node, inherited))
    return mj_node_check(node, "id default", "", error) && read_default(inherited, node, error);
  if (!mj_node_check(node, "id label default", "help min max since", error) ||
      !check_room(node, table->options, MJ_MAX_ROWS, error) ||
      !read_new_id(node, mj_table_option(table, mj_node_get(node, "id")), &id, error))
    return FALSE;
  MjOption *option = mj_table_add_option(table, id, mj_node_get(node, "label"));
  option->help = g_strdup(mj_node_get(node, "help"));
  option->is_number = mj_node_get(node, "max") != NULL;
  if (!mj_node_int(node, "min", &option->min, error) ||
      !mj_node_int(node, "max", &option->max, error) ||
      !mj_node_int(node, "since", &option->since, error) ||
      !read_choices(option->choices, node, error))
    return FALSE;
  return read_default(option, node, error);
}

static char *read_words(const MjColumn *column, const MjNode *node) {
  if (column->choices->len == 0)
    return g_strdup(mj_node_get(node, "words"));
  GString *words = g_string_new(NULL);
  MJ_EACH_IN (const MjChoice, choice, column->choices)
    mj_append_part(words, " ", choice->id);
  return g_string_free(words, FALSE);
}

static gboolean read_column(MjSheet *sheet, const MjNode *node, GError **error) {
  const char *id = NULL;
  int kind = MJ_COLUMN_NUMBER;
  int reads = MJ_READS_PROSE;
  if (!mj_node_check(node, "id label",
                     "kind min max words help rows-of columns-of single required own since reads",
                     error) ||
      !check_room(node, sheet->columns, MJ_MAX_COLUMNS, error) ||
      !read_new_id(node, mj_sheet_column(sheet, mj_node_get(node, "id")), &id, error) ||
      !mj_node_enum(node, "kind", mj_column_kind_names, &kind, error) ||
      !mj_node_enum(node, "reads", mj_reads_names, &reads, error))
    return FALSE;
  if (!mj_is_column_id(id))
    return mj_node_fail(node, error, _("A column cannot be called “%s”."), id);
  MjColumn *column = mj_sheet_add_column(sheet, id, mj_node_get(node, "label"), (MjColumnKind)kind);
  if (!read_choices(column->choices, node, error))
    return FALSE;
  column->words = read_words(column, node);
  column->help = g_strdup(mj_node_get(node, "help"));
  column->single = mj_node_flag(node, "single");
  column->required = mj_node_flag(node, "required");
  column->own = mj_node_flag(node, "own");
  column->reads = (MjReads)reads;
  /* The engine itself reads this column, so no table has to say what it names. */
  if (mj_same(sheet->id, MJ_SHEET_MODIFIERS) && mj_same(id, "types"))
    column->rows_of = MJ_SHEET_TYPES;
  return mj_node_id(node, "rows-of", &column->rows_of, error) &&
         mj_node_id(node, "columns-of", &column->columns_of, error) &&
         mj_node_int(node, "since", &column->since, error) &&
         mj_node_int(node, "min", &column->min, error) &&
         mj_node_int(node, "max", &column->max, error);
}

static gboolean read_row(MjSheet *sheet, const MjNode *node, GError **error) {
  const char *id = NULL;
  MjRow *row = mj_sheet_row(sheet, mj_node_get(node, "id"));
  if (!fills_in(node, row)) {
    if (!mj_node_check(node, "id label", NULL, error) ||
        !check_room(node, sheet->rows, mj_sheet_most_rows(sheet), error) ||
        !read_new_id(node, row, &id, error))
      return FALSE;
    row = mj_sheet_add_row(sheet, id, mj_node_get(node, "label"));
  }
  for (const char **pair = node->attributes; *pair; pair += 2) {
    const MjColumn *column = mj_sheet_column(sheet, *pair);
    if (!column && !mj_words_have(ROW_ATTRIBUTES, *pair))
      return mj_node_fail(node, error, _("The sheet “%s” has no column “%s”."), sheet->id, *pair);
    if (column && !mj_row_set(row, column, pair[1], error))
      return mj_node_blame(node, error);
  }
  MJ_EACH_IN (MjCell, cell, row->cells) {
    cell->ruling = mj_words_have(mj_node_get(node, "ruling"), cell->column);
    cell->unconfirmed = mj_words_have(mj_node_get(node, "unconfirmed"), cell->column);
  }
  return mj_node_int(node, "since", &row->since, error);
}

static gboolean read_contents(MjSheet *sheet, const MjNode *node, GError **error) {
  MJ_EACH (const MjNode, child, node->children)
    if (!(mj_node_is(child, "column") ? read_column(sheet, child, error)
          : mj_node_is(child, "row")  ? read_row(sheet, child, error)
                                      : mj_node_unexpected(child, error)))
      return FALSE;
  return TRUE;
}

static gboolean read_sheet(MjRuleTable *table, const MjNode *node, GError **error) {
  const char *id = NULL;
  MjSheet *inherited = mj_table_sheet(table, mj_node_get(node, "id"));
  if (fills_in(node, inherited))
    return mj_node_check(node, "id", "", error) && read_contents(inherited, node, error);
  if (!mj_node_check(node, "id label", "note open open-columns reserved since", error) ||
      !check_room(node, table->sheets, MJ_MAX_SHEETS, error) ||
      !read_new_id(node, mj_table_sheet(table, mj_node_get(node, "id")), &id, error))
    return FALSE;
  MjSheet *sheet = mj_table_add_sheet(table, id, mj_node_get(node, "label"));
  sheet->note = g_strdup(mj_node_get(node, "note"));
  sheet->open = mj_node_flag(node, "open");
  sheet->open_columns = mj_node_flag(node, "open-columns");
  sheet->reserved = g_strdup(mj_node_get(node, "reserved"));
  return mj_node_int(node, "since", &sheet->since, error) && read_contents(sheet, node, error);
}

/* The options, sheets, columns and fixed rows of one of our tables. */
static gboolean inherit(MjRuleTable *table, const MjNode *node, GError **error) {
  g_autoptr(MjRuleTable) parent = mj_catalogue_table(mj_node_get(node, "extends"), error);
  if (!parent)
    return mj_node_blame(node, error);
  table->edition = parent->edition;
  MJ_EACH (const MjOption, option, parent->options)
    mj_table_copy_option(table, option);
  MJ_EACH (const MjSheet, sheet, parent->sheets) {
    MjSheet *copy = mj_table_copy_sheet(table, sheet);
    for (guint i = 0; !sheet->open && i < sheet->rows->len; i++)
      mj_sheet_copy_row(copy, sheet->rows->pdata[i]);
  }
  return TRUE;
}

/* Takes the table. */
static MjRuleTable *brought_up_to_date(MjRuleTable *table, const MjNode *node, GError **error) {
  const MjRuleSystem *system = mj_system_find(table->module);
  if (!system->upgrade || table->edition >= system->upgrades_before)
    return table;
  g_autoptr(MjRuleTable) old = table;
  g_autoptr(MjRuleTable) blank = mj_catalogue_table(old->module, NULL);
  MjRuleTable *upgraded = system->upgrade(old, blank, error);
  if (!upgraded)
    mj_node_blame(node, error);
  return upgraded;
}

MjRuleTable *mj_table_from_stored_xml(const MjNode *node, GError **error) {
  const char *id = NULL;
  if (!mj_node_check_root(node, "rules", VERSION, _("a table of rules"), error) ||
      !mj_node_check(node, "version id module name", "credit based-on edition extends", error) ||
      !mj_node_id(node, "id", &id, error))
    return NULL;
  g_autoptr(MjRuleTable) table =
      mj_table_new(id, mj_node_get(node, "module"), mj_node_get(node, "name"));
  table->credit = g_strdup(mj_node_get(node, "credit"));
  if ((mj_node_get(node, "extends") && !inherit(table, node, error)) ||
      !mj_node_id(node, "based-on", &table->based_on, error) ||
      !mj_node_int(node, "edition", &table->edition, error))
    return NULL;
  if (!mj_system_find(table->module)) {
    mj_node_fail(node, error, _("This release of Montjoy has no rule system “%s”."), table->module);
    return NULL;
  }
  MJ_EACH (const MjNode, child, node->children)
    if (!(mj_node_is(child, "option")  ? read_option(table, child, error)
          : mj_node_is(child, "sheet") ? read_sheet(table, child, error)
                                       : mj_node_unexpected(child, error)))
      return NULL;
  return brought_up_to_date(g_steal_pointer(&table), node, error);
}

/* The child with this id, or else the parent, which is the nearest place to blame. */
static const MjNode *narrow(const MjNode *parent, const char *element, const char *id) {
  MJ_EACH (const MjNode, child, parent->children)
    if (id && mj_node_is(child, element) && mj_same(mj_node_get(child, "id"), id))
      return child;
  return parent;
}

const MjNode *mj_table_problem_node(const MjNode *root, const MjProblem *problem) {
  if (!problem->sheet)
    return narrow(root, "option", problem->row);
  const MjNode *sheet = narrow(root, "sheet", problem->sheet);
  return problem->row ? narrow(sheet, "row", problem->row)
                      : narrow(sheet, "column", problem->column);
}

MjRuleTable *mj_table_from_xml(const MjNode *node, GError **error) {
  g_autoptr(MjRuleTable) written = mj_table_from_stored_xml(node, error);
  if (!written)
    return NULL;
  g_autoptr(MjRuleTable) published = mj_catalogue_published(written);
  if (!published) {
    mj_node_fail(node, error,
                 _("This release of Montjoy has no table “%s” for the rule system “%s”."),
                 written->based_on ? written->based_on : written->id, written->module);
    return NULL;
  }
  if (written->edition > published->edition) {
    mj_fail(error, MJ_ERROR_NEWER, _("These rules were made with a later release of Montjoy."));
    mj_node_blame(node, error);
    return NULL;
  }
  g_autoptr(GArray) faults = mj_problems_new();
  MjRuleTable *table = mj_table_conform(written, published, faults);
  if (!table) {
    const MjProblem *first = &g_array_index(faults, MjProblem, 0);
    mj_node_fail(mj_table_problem_node(node, first), error, "%s", first->message);
  }
  return table;
}

static void open_labelled(MjWriter *writer, const char *element, const char *id,
                          const char *label) {
  mj_write_open(writer, element);
  mj_write_attribute(writer, "id", id);
  mj_write_attribute(writer, "label", label);
}

static void write_since(MjWriter *writer, int since) {
  if (since)
    mj_write_int(writer, "since", since);
}

static void write_choices(const GArray *choices, MjWriter *writer) {
  MJ_EACH_IN (const MjChoice, choice, choices) {
    open_labelled(writer, "choice", choice->id, choice->label);
    mj_write_close(writer);
  }
}

static void write_option(const MjOption *option, MjWriter *writer) {
  open_labelled(writer, "option", option->id, option->label);
  mj_write_attribute(writer, "default", option->fallback);
  mj_write_attribute(writer, "help", option->help);
  if (option->is_number) {
    mj_write_int(writer, "min", option->min);
    mj_write_int(writer, "max", option->max);
  }
  write_since(writer, option->since);
  write_choices(option->choices, writer);
  mj_write_close(writer);
}

static void write_column(const MjColumn *column, MjWriter *writer) {
  open_labelled(writer, "column", column->id, column->label);
  if (column->kind != MJ_COLUMN_NUMBER)
    mj_write_attribute(writer, "kind", mj_column_kind_names[column->kind]);
  if (column->reads != MJ_READS_PROSE)
    mj_write_attribute(writer, "reads", mj_reads_names[column->reads]);
  if (column->min != -MJ_MAX_FIGURE)
    mj_write_int(writer, "min", column->min);
  if (column->max != MJ_MAX_FIGURE)
    mj_write_int(writer, "max", column->max);
  mj_write_attribute(writer, "words", column->choices->len ? NULL : column->words);
  mj_write_attribute(writer, "rows-of", column->rows_of);
  mj_write_attribute(writer, "columns-of", column->columns_of);
  mj_write_yes(writer, "single", column->single);
  mj_write_yes(writer, "required", column->required);
  mj_write_yes(writer, "own", column->own);
  mj_write_attribute(writer, "help", column->help);
  write_since(writer, column->since);
  write_choices(column->choices, writer);
  mj_write_close(writer);
}

static void write_row(const MjSheet *sheet, const MjRow *row, MjWriter *writer) {
  g_autoptr(GString) rulings = g_string_new(NULL);
  g_autoptr(GString) unconfirmed = g_string_new(NULL);
  open_labelled(writer, "row", row->id, row->label);
  MJ_EACH (const MjColumn, column, sheet->columns) {
    const MjCell *cell = mj_row_cell(row, column->id);
    if (!cell)
      continue;
    mj_write_attribute(writer, column->id, cell->text);
    mj_append_part(rulings, " ", cell->ruling ? column->id : NULL);
    mj_append_part(unconfirmed, " ", cell->unconfirmed ? column->id : NULL);
  }
  mj_write_attribute(writer, "ruling", rulings->len ? rulings->str : NULL);
  mj_write_attribute(writer, "unconfirmed", unconfirmed->len ? unconfirmed->str : NULL);
  write_since(writer, row->since);
  mj_write_close(writer);
}

void mj_table_to_xml(const MjRuleTable *table, MjWriter *writer) {
  mj_write_open(writer, "rules");
  mj_write_int(writer, "version", mj_table_version(table));
  mj_write_attribute(writer, "id", table->id);
  mj_write_attribute(writer, "module", table->module);
  mj_write_attribute(writer, "name", table->name);
  mj_write_attribute(writer, "credit", table->credit);
  mj_write_attribute(writer, "based-on", table->based_on);
  if (table->edition != 1)
    mj_write_int(writer, "edition", table->edition);
  MJ_EACH (const MjOption, option, table->options)
    write_option(option, writer);
  MJ_EACH (const MjSheet, sheet, table->sheets) {
    open_labelled(writer, "sheet", sheet->id, sheet->label);
    mj_write_attribute(writer, "note", sheet->note);
    mj_write_yes(writer, "open", sheet->open);
    mj_write_yes(writer, "open-columns", sheet->open_columns);
    mj_write_attribute(writer, "reserved", sheet->reserved);
    write_since(writer, sheet->since);
    MJ_EACH (const MjColumn, column, sheet->columns)
      write_column(column, writer);
    MJ_EACH (const MjRow, row, sheet->rows)
      write_row(sheet, row, writer);
    mj_write_close(writer);
  }
  mj_write_close(writer);
}
