#include "mj-table-xml.h"

#include "mj-registry.h"
#include "mj-text.h"

enum { VERSION = 1 };

static const char ROW_ATTRIBUTES[] = "id label ruling unconfirmed";

static gboolean read_new_id(const MjNode *node, const void *earlier, const char **id,
                            GError **error) {
  return mj_node_id(node, "id", id, error) &&
         (!earlier || mj_node_fail(node, error, _("The id “%s” is used twice."), *id));
}

static gboolean read_option(MjTable *table, const MjNode *node, GError **error) {
  const char *id = NULL;
  if (!mj_node_check(node, "id label default", "help min max", error) ||
      !read_new_id(node, mj_table_option(table, mj_node_get(node, "id")), &id, error))
    return FALSE;
  MjOption *option = mj_table_add_option(table, id, mj_node_get(node, "label"));
  option->help = g_strdup(mj_node_get(node, "help"));
  option->is_number = mj_node_get(node, "max") != NULL;
  if (!mj_node_int(node, "min", &option->min, error) ||
      !mj_node_int(node, "max", &option->max, error))
    return FALSE;
  MJ_EACH (const MjNode, child, node->children) {
    MjChoice choice = {.label = g_intern_string(mj_node_get(child, "label"))};
    if (!mj_node_is(child, "choice"))
      return mj_node_unexpected(child, error);
    if (!mj_node_check(child, "id label", "", error) || !mj_node_id(child, "id", &choice.id, error))
      return FALSE;
    g_array_append_val(option->choices, choice);
  }
  option->fallback = mj_option_parse(option, mj_node_get(node, "default"), error);
  return option->fallback || mj_node_blame(node, error);
}

static gboolean read_column(MjSheet *sheet, const MjNode *node, GError **error) {
  const char *id = NULL;
  int kind = MJ_COLUMN_NUMBER;
  if (!mj_node_check(node, "id label", "kind min max words", error) ||
      !read_new_id(node, mj_sheet_column(sheet, mj_node_get(node, "id")), &id, error) ||
      !mj_node_enum(node, "kind", mj_column_kind_names, &kind, error))
    return FALSE;
  if (!g_ascii_isalpha(*id) || mj_words_have(ROW_ATTRIBUTES, id) || mj_same(id, "xmlns"))
    return mj_node_fail(node, error, _("A column cannot be called “%s”."), id);
  MjColumn *column = mj_sheet_add_column(sheet, id, mj_node_get(node, "label"), (MjColumnKind)kind);
  column->words = g_strdup(mj_node_get(node, "words"));
  return mj_node_int(node, "min", &column->min, error) &&
         mj_node_int(node, "max", &column->max, error);
}

static gboolean read_row(MjSheet *sheet, const MjNode *node, GError **error) {
  const char *id = NULL;
  if (!mj_node_check(node, "id label", NULL, error) ||
      !read_new_id(node, mj_sheet_row(sheet, mj_node_get(node, "id")), &id, error))
    return FALSE;
  MjRow *row = mj_sheet_add_row(sheet, id, mj_node_get(node, "label"));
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
  return TRUE;
}

static gboolean read_sheet(MjTable *table, const MjNode *node, GError **error) {
  const char *id = NULL;
  if (!mj_node_check(node, "id label", "note open", error) ||
      !read_new_id(node, mj_table_sheet(table, mj_node_get(node, "id")), &id, error))
    return FALSE;
  MjSheet *sheet = mj_table_add_sheet(table, id, mj_node_get(node, "label"));
  sheet->note = g_strdup(mj_node_get(node, "note"));
  sheet->open = mj_node_flag(node, "open");
  MJ_EACH (const MjNode, child, node->children)
    if (!(mj_node_is(child, "column") ? read_column(sheet, child, error)
          : mj_node_is(child, "row")  ? read_row(sheet, child, error)
                                      : mj_node_unexpected(child, error)))
      return FALSE;
  return TRUE;
}

MjTable *mj_table_from_xml(const MjNode *node, GError **error) {
  const char *id = NULL;
  if (!mj_node_check_root(node, "rules", VERSION, _("a table of rules"), error) ||
      !mj_node_check(node, "version id module name", "credit", error) ||
      !mj_node_id(node, "id", &id, error))
    return NULL;
  g_autoptr(MjTable) table =
      mj_table_new(id, mj_node_get(node, "module"), mj_node_get(node, "name"));
  table->credit = g_strdup(mj_node_get(node, "credit"));
  if (!mj_system_find(table->module)) {
    mj_node_fail(node, error, _("This release of Montjoy has no rule system “%s”."), table->module);
    return NULL;
  }
  MJ_EACH (const MjNode, child, node->children)
    if (!(mj_node_is(child, "option")  ? read_option(table, child, error)
          : mj_node_is(child, "sheet") ? read_sheet(table, child, error)
                                       : mj_node_unexpected(child, error)))
      return NULL;
  return g_steal_pointer(&table);
}

static void open_labelled(MjWriter *writer, const char *element, const char *id,
                          const char *label) {
  mj_write_open(writer, element);
  mj_write_attribute(writer, "id", id);
  mj_write_attribute(writer, "label", label);
}

static void write_option(const MjOption *option, MjWriter *writer) {
  open_labelled(writer, "option", option->id, option->label);
  mj_write_attribute(writer, "default", option->fallback);
  mj_write_attribute(writer, "help", option->help);
  if (option->is_number) {
    mj_write_int(writer, "min", option->min);
    mj_write_int(writer, "max", option->max);
  }
  MJ_EACH_IN (const MjChoice, choice, option->choices) {
    open_labelled(writer, "choice", choice->id, choice->label);
    mj_write_close(writer);
  }
  mj_write_close(writer);
}

static void write_column(const MjColumn *column, MjWriter *writer) {
  open_labelled(writer, "column", column->id, column->label);
  if (column->kind != MJ_COLUMN_NUMBER)
    mj_write_attribute(writer, "kind", mj_column_kind_names[column->kind]);
  if (column->min != -MJ_MAX_FIGURE)
    mj_write_int(writer, "min", column->min);
  if (column->max != MJ_MAX_FIGURE)
    mj_write_int(writer, "max", column->max);
  mj_write_attribute(writer, "words", column->words);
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
  mj_write_close(writer);
}

void mj_table_to_xml(const MjTable *table, MjWriter *writer) {
  mj_write_open(writer, "rules");
  mj_write_int(writer, "version", VERSION);
  mj_write_attribute(writer, "id", table->id);
  mj_write_attribute(writer, "module", table->module);
  mj_write_attribute(writer, "name", table->name);
  mj_write_attribute(writer, "credit", table->credit);
  MJ_EACH (const MjOption, option, table->options)
    write_option(option, writer);
  MJ_EACH (const MjSheet, sheet, table->sheets) {
    open_labelled(writer, "sheet", sheet->id, sheet->label);
    mj_write_attribute(writer, "note", sheet->note);
    mj_write_yes(writer, "open", sheet->open);
    MJ_EACH (const MjColumn, column, sheet->columns)
      write_column(column, writer);
    MJ_EACH (const MjRow, row, sheet->rows)
      write_row(sheet, row, writer);
    mj_write_close(writer);
  }
  mj_write_close(writer);
}
