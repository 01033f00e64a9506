#include "import/mj-export.h"

#include "import/mj-import.h"
#include "import/source/import-source.h"

#include <string.h>

static gboolean is_given(const char *text) {
  return text && *text;
}

/* How many units from this one on can share an entry. An entry has one general at most. */
static guint run_length(const GPtrArray *units, guint start) {
  const MjPiece *first = units->pdata[start];
  guint end = start + 1;
  while (end < units->len && !is_given(first->leader) && !mj_get(first, MJ_GENERAL) &&
         mj_army_pieces_alike(first, units->pdata[end]))
    end++;
  return end - start;
}

/* The label if it can be read as nothing else, and otherwise the id. */
static const char *type_name(const MjRuleTable *table, const MjPiece *unit) {
  const MjRow *row = mj_table_row(table, MJ_SHEET_TYPES, unit->type);
  if (!row || !g_regex_match_simple("^(?!.* (or|and|with|plus) )\\pL[\\pL -]*\\pL$", row->label,
                                    G_REGEX_CASELESS, 0))
    return unit->type;
  g_autofree char *key = mj_name_key(row->label);
  MJ_EACH (const MjRow, other, mj_table_sheet(table, MJ_SHEET_TYPES)->rows) {
    g_autofree char *id = mj_name_key(other->id);
    g_autofree char *label = mj_name_key(other->label);
    if (other != row && (g_str_equal(id, key) || g_str_equal(label, key)))
      return unit->type;
  }
  return row->label;
}

static gboolean is_listed(const MjSlot *slot) {
  return !mj_same(slot->name, MJ_ID(MJ_STATUS)) &&
         (!mj_same(slot->name, MJ_ID(MJ_GENERAL)) || slot->value.number);
}

static void append_quoted(GString *out, const char *before, const char *text, const char *after) {
  if (!is_given(text))
    return;
  g_string_append_printf(out, "%s\"", before);
  for (; *text; text++) {
    if (strchr("\\\"\n\r", *text))
      g_string_append_c(out, '\\');
    g_string_append_c(out, *text == '\n' ? 'n' : *text == '\r' ? 'r' : *text);
  }
  g_string_append_printf(out, "\"%s", after);
}

static void append_figure(GString *out, const MjSlot *slot) {
  const char *value = mj_value_to_word(slot->value);
  g_string_append_printf(out, " (%s: ", slot->name);
  if (slot->value.word && !mj_is_id(value))
    append_quoted(out, "", value, ")");
  else
    g_string_append_printf(out, "%s)", value);
}

static void append_details(GString *out, const MjPiece *piece) {
  MJ_EACH_IN (const MjSlot, slot, piece->slots)
    if (is_listed(slot) && mj_same(slot->name, MJ_ID(MJ_GENERAL)))
      g_string_append(out, " (general)");
    else if (is_listed(slot))
      append_figure(out, slot);
  append_quoted(out, piece->kind == MJ_PIECE_UNIT ? " (leader: " : " (commander: ", piece->leader,
                ")");
  append_quoted(out, " (note: ", piece->note, ")");
  g_string_append_c(out, '\n');
}

char *mj_army_to_text(const MjArmy *army, const MjRuleTable *table) {
  GString *out = g_string_new(NULL);
  append_quoted(out, "Army: ", army->side->name, "\n");
  append_quoted(out, "Army leader: ", army->side->leader, "\n");
  if (army->side->colour)
    g_string_append_printf(out, "Colour: %s\n", army->side->colour);
  append_quoted(out, "Note: ", army->side->note, "\n");
  MJ_EACH_IN (const MjSlot, slot, army->side->slots)
    g_string_append_printf(out, "Army %s: %s\n", slot->name, mj_value_to_word(slot->value));

  g_autoptr(MjPiece) nameless = mj_piece_new(MJ_PIECE_COMMAND, NULL, NULL);
  MJ_EACH (const MjPiece, command, army->commands) {
    if (out->len)
      g_string_append_c(out, '\n');
    if (army->commands->len > 1 || !command->units->len ||
        !mj_army_pieces_alike(command, nameless)) {
      g_string_append(out, "Command:");
      append_quoted(out, " ", command->name, "");
      append_details(out, command);
    }
    for (guint i = 0, count = 0; i < command->units->len; i += count) {
      const MjPiece *unit = command->units->pdata[i];
      count = run_length(command->units, i);
      g_string_append_printf(out, "%u x ", count);
      append_quoted(out, "", unit->name, " ");
      g_string_append_printf(out, is_given(unit->name) ? "(%s)" : "%s", type_name(table, unit));
      append_details(out, unit);
    }
  }
  return g_string_free(out, FALSE);
}

/* A sheet whose columns come into being as they are filled. */
typedef struct {
  GPtrArray *headings;
  GPtrArray *rows; /* GPtrArray of cells, which may be NULL */
} Grid;

static void add_row(Grid *grid) {
  g_ptr_array_add(grid->rows, MJ_LIST_OF(g_free));
}

static void put(Grid *grid, const char *prefix, const char *heading, const char *cell) {
  if (!is_given(cell))
    return;
  g_autofree char *whole = g_strconcat(prefix, heading, NULL);
  guint column = 0;
  whole[0] = g_ascii_toupper(whole[0]);
  if (!g_ptr_array_find_with_equal_func(grid->headings, whole, g_str_equal, &column)) {
    column = grid->headings->len;
    g_ptr_array_add(grid->headings, g_steal_pointer(&whole));
  }
  GPtrArray *row = grid->rows->pdata[grid->rows->len - 1];
  g_ptr_array_set_size(row, (int)MAX(row->len, column + 1));
  row->pdata[column] = g_strdup(cell);
}

/* An apostrophe keeps a spreadsheet from running the user's text as a formula. */
static void put_text(Grid *grid, const char *prefix, const char *heading, const char *text) {
  g_autofree char *guarded =
      text && import_cell_needs_guard(text) ? g_strconcat("'", text, NULL) : NULL;
  put(grid, prefix, heading, guarded ? guarded : text);
}

static void put_details(Grid *grid, const char *prefix, const MjPiece *piece) {
  MJ_EACH_IN (const MjSlot, slot, piece->slots)
    if (is_listed(slot))
      (slot->value.word ? put_text : put)(
          grid, prefix, slot->name,
          mj_same(slot->name, MJ_ID(MJ_GENERAL)) ? "yes" : mj_value_to_word(slot->value));
  if (piece->kind == MJ_PIECE_COMMAND)
    put_text(grid, "", "commander", piece->leader);
  else
    put_text(grid, prefix, "leader", piece->leader);
  put_text(grid, prefix, "notes", piece->note);
}

static gboolean names_tell_commands_apart(const MjArmy *army) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  MJ_EACH (const MjPiece, command, army->commands)
    if (command->units->len == 0 ||
        (is_given(command->name) ? !g_hash_table_add(seen, import_command_key(command->name))
                                 : army->commands->len > 1))
      return FALSE;
  return TRUE;
}

static void fill_grid(Grid *grid, const MjArmy *army, const MjRuleTable *table) {
  gboolean numbered = !names_tell_commands_apart(army);
  char digits[12];
  add_row(grid);
  MJ_EACH (const MjPiece, command, army->commands) {
    guint count = 1;
    for (guint i = 0; i < MAX(command->units->len, 1); i += count) {
      if (i > 0 || command_index > 0)
        add_row(grid);
      g_snprintf(digits, sizeof digits, "%u", command_index + 1);
      put(grid, "", "command number", numbered ? digits : NULL);
      put_text(grid, "", "command", command->name);
      if (command->units->len) {
        const MjPiece *unit = command->units->pdata[i];
        count = run_length(command->units, i);
        g_snprintf(digits, sizeof digits, "%u", count);
        put(grid, "", "number", digits);
        put(grid, "", "type", type_name(table, unit));
        put_text(grid, "", "name", unit->name);
        put_details(grid, "", unit);
      }
      if (i == 0)
        put_details(grid, "command ", command);
    }
  }
  /* The army's own columns go last, but are filled in on the first row. */
  g_autoptr(GPtrArray) first_row = g_ptr_array_new();
  g_ptr_array_add(first_row, grid->rows->pdata[0]);
  Grid top = {grid->headings, first_row};
  put_text(&top, "", "army", army->side->name);
  put(&top, "army ", "colour", army->side->colour);
  put_details(&top, "army ", army->side);
}

static void append_row(GString *out, const GPtrArray *cells, guint width) {
  for (guint i = 0; i < width; i++) {
    import_append_cell(out, i < cells->len && cells->pdata[i] ? cells->pdata[i] : "", ",;|\t");
    g_string_append(out, i + 1 < width ? "," : "\r\n");
  }
}

char *mj_army_to_csv(const MjArmy *army, const MjRuleTable *table) {
  static const char *const ALWAYS[] = {"Command", "Number", "Type", "Name"};
  g_autoptr(GPtrArray) headings = MJ_LIST_OF(g_free);
  g_autoptr(GPtrArray) rows = MJ_LIST_OF(g_ptr_array_unref);
  for (gsize i = 0; i < G_N_ELEMENTS(ALWAYS); i++)
    g_ptr_array_add(headings, g_strdup(ALWAYS[i]));
  fill_grid(&(Grid){headings, rows}, army, table);
  GString *out = g_string_new("\xef\xbb\xbf");
  append_row(out, headings, headings->len);
  MJ_EACH (const GPtrArray, row, rows)
    append_row(out, row, headings->len);
  return g_string_free(out, FALSE);
}

gboolean mj_export_check(const char *text, MjRuleTable *table, GError **error) {
  g_autoptr(GError) fault = NULL;
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(MjImport) import = mj_import_new(bytes, _("Exported list"), table, NULL, &fault);
  const char *cause = import ? NULL : fault->message;
  /* A type that the table lacks is only a question, which the user can answer. */
  for (guint i = 0; import && i < import->lines->len && !cause; i++) {
    const MjImportLine *line = import->lines->pdata[i];
    cause = line->kind == MJ_READING_UNREAD ? line->reading : NULL;
  }
  return !cause ||
         mj_fail(error, MJ_ERROR_LIMIT,
                 _("The list is not exported, since it could not be imported again. %s"), cause);
}
