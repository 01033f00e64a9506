#include "rules/custom/language/mj-gear.h"

#include "base/mj-text.h"
#include "rules/custom/language/mj-sum.h"
#include "table/mj-table-edit.h"

#include <string.h>

#include "rules/custom/language/custom-keys.def"

static void weapon_clear(MjWeapon *weapon) {
  g_array_unref(weapon->figures);
}

static GArray *figures_new(void) {
  return mj_array_new(sizeof(MjGearFigure), NULL);
}

static MjGear *gear_new(void) {
  MjGear *gear = g_new(MjGear, 1);
  *gear = (MjGear){mj_array_new(sizeof(MjWeapon), MJ_FREE_FUNC(weapon_clear)),
                   mj_array_new(sizeof(MjTag), NULL), .figures = figures_new()};
  return gear;
}

void mj_gear_free(MjGear *gear) {
  if (!gear)
    return;
  g_array_unref(gear->weapons);
  g_array_unref(gear->tags);
  g_array_unref(gear->figures);
  g_free(gear);
}

const MjGearFigure *mj_gear_figure(const GArray *figures, const char *column) {
  MJ_EACH_IN (const MjGearFigure, figure, figures)
    if (mj_same(figure->column->id, column))
      return figure;
  return NULL;
}

gboolean mj_weapon_shoots(const MjWeapon *weapon) {
  const MjGearFigure *range = mj_gear_figure(weapon->figures, MJ_ID(COL_RANGE));
  return range && range->value.kind == MJ_VALUE_LENGTH && range->value.length.thousandths > 0;
}

static gboolean is_called(const char *folded, const char *id, const char *label) {
  if (g_ascii_isalnum(*label) && g_ascii_tolower(*label) != *folded &&
      g_ascii_tolower(*id) != *folded)
    return FALSE;
  g_autofree char *by_label = mj_name_fold(label, -1);
  g_autofree char *by_id = mj_name_fold(id, -1);
  return g_str_equal(folded, by_label) || g_str_equal(folded, by_id);
}

static const MjRow *row_called(const MjRuleTable *table, const MjSheetKey *sheet,
                               const char *name) {
  g_autofree char *folded = mj_name_fold(name, -1);
  MJ_EACH (const MjRow, row, mj_table_rows(table, MJ_ID(sheet)))
    if (is_called(folded, row->id, row->label))
      return row;
  return NULL;
}

static MjGearFigure figure_of(const MjColumn *column, const MjCell *cell) {
  gboolean is_length = cell->value.kind == MJ_VALUE_LENGTH;
  return (MjGearFigure){column, g_intern_string(cell->text),
                        is_length ? cell->value.length.thousandths / MJ_THOUSANDTHS : cell->number,
                        cell->value, FALSE};
}

static gboolean is_figure(const MjColumn *column) {
  return column->reads != MJ_READS_GEAR && !mj_same(column->id, MJ_ID(MJ_COL_BADGE)) &&
         !mj_same(column->id, MJ_ID(MJ_COL_ALSO));
}

/* The longest beginning of the text that names a column, and where the rest begins. */
static const MjColumn *column_at(const MjSheet *sheet, const char *text, const char **rest) {
  enum { LONGEST_NAME = 200 };
  for (const char *gap = text + MIN(strlen(text), LONGEST_NAME); sheet && gap > text; gap--) {
    if (!*gap || !strchr(" =:", *gap))
      continue;
    g_autofree char *folded = mj_name_fold(text, gap - text);
    MJ_EACH (const MjColumn, column, sheet->columns)
      if (is_figure(column) && is_called(folded, column->id, column->label)) {
        *rest = gap + strspn(gap, " =:");
        return column;
      }
  }
  return NULL;
}

/* A cell of a scratch row reads the value, so that it takes just what the column would. */
static gboolean read_figure(GArray *figures, const MjColumn *column, const char *text,
                            gboolean may_add, GError **error) {
  g_autoptr(MjRuleTable) scratch = mj_table_new("", "", "");
  MjRow *row = mj_sheet_add_row(mj_table_add_sheet(scratch, "", ""), "", "");
  const char *sign = *text == '+'                  ? "+"
                     : *text == '-'                ? "-"
                     : g_str_has_prefix(text, "−") ? "−"
                                                   : NULL;
  gboolean adds = may_add && sign;
  if (!mj_row_set(row, column, adds ? text + strlen(sign) : text, error))
    return FALSE;
  const MjCell *cell = mj_row_cell(row, column->id);
  if (!cell || (column->reads == MJ_READS_LENGTH && cell->value.kind != MJ_VALUE_LENGTH) ||
      (adds && column->kind != MJ_COLUMN_NUMBER && cell->value.kind != MJ_VALUE_LENGTH))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” is not a figure for “%s”."), text,
                   mj_tr(column->label));
  MjGearFigure figure = figure_of(column, cell);
  figure.text = g_intern_string(text);
  figure.adds = adds;
  if (adds && *sign != '+') {
    figure.number = -figure.number;
    if (figure.value.kind == MJ_VALUE_LENGTH)
      figure.value.length.thousandths *= -1;
  }
  g_array_append_val(figures, figure);
  return TRUE;
}

/* Splits at semicolons and commas, but not within brackets or quotation marks, nor in "7,5 cm". */
static GPtrArray *split_items(const char *text) {
  GPtrArray *items = MJ_LIST_OF(g_free);
  int depth = 0;
  gboolean quoted = FALSE;
  for (const char *at = text, *start = text;; at++) {
    quoted ^= g_str_has_prefix(at, quoted ? "”" : "“");
    depth += (*at == '(') - (*at == ')');
    gboolean is_decimal =
        *at == ',' && at > text && g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]);
    if (*at && (depth > 0 || quoted || is_decimal || !strchr(";,\n", *at)))
      continue;
    g_autofree char *item = g_strstrip(g_strndup(start, (gsize)(at - start)));
    if (*item)
      g_ptr_array_add(items, g_steal_pointer(&item));
    if (!*at)
      return items;
    start = at + 1;
  }
}

/* Passes over the "10 ×" of "10 × Rifle". */
static char *take_count(char *item, int *count) {
  char *rest = NULL;
  gint64 number = g_ascii_isdigit(*item) ? g_ascii_strtoll(item, &rest, 10) : 0;
  if (number < 1 || number > MJ_MAX_FIGURE)
    return item;
  char *sign = rest + strspn(rest, " ");
  gsize length =
      g_str_has_prefix(sign, "×") ? strlen("×") : *sign && strchr("xX*", *sign) && sign[1] == ' ';
  if (!length && sign == rest)
    return item;
  *count = (int)number;
  return sign + length + strspn(sign + length, " ");
}

static MjWeapon *add_weapon(MjGear *gear, const MjRow *row, const char *name, int count) {
  g_autofree char *id = row ? NULL : mj_id_from_label(name);
  MjWeapon weapon = {row ? row->id : g_intern_string(id), g_intern_string(row ? row->label : name),
                     row, count, figures_new()};
  g_array_append_val(gear->weapons, weapon);
  return &g_array_index(gear->weapons, MjWeapon, gear->weapons->len - 1);
}

static gboolean read_profile(MjGear *gear, const MjRuleTable *table, char *text, int count,
                             GError **error) {
  char *bracket = strrchr(text, '(');
  text[strlen(text) - 1] = '\0';
  *bracket = '\0';
  g_autoptr(GPtrArray) items = split_items(bracket + 1);
  MjWeapon *weapon =
      add_weapon(gear, row_called(table, SHEET_WEAPONS, text), g_strstrip(text), count);
  MJ_EACH (const char, item, items) {
    const char *rest = NULL;
    const MjColumn *column = column_at(mj_table_sheet(table, MJ_ID(SHEET_WEAPONS)), item, &rest);
    if (!column)
      return mj_fail(error, MJ_ERROR_NONSENSE,
                     _("“%s” is not a figure that weapons have, followed by its value."), item);
    if (!read_figure(weapon->figures, column, rest, FALSE, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean read_item(MjGear *gear, const MjRuleTable *table, char *item, GError **error) {
  int count = 1;
  const char *rest = NULL;
  if (g_str_has_prefix(item, "“") && g_str_has_suffix(item, "”")) {
    item[strlen(item) - strlen("”")] = '\0';
    item += strlen("“");
    rest = item;
  }
  MjTag tag = {item, row_called(table, SHEET_UPGRADES, item)};
  if (tag.row || rest) {
    tag.label = g_intern_string(tag.row ? tag.row->label : item);
    g_array_append_val(gear->tags, tag);
    return TRUE;
  }
  char *name = row_called(table, SHEET_WEAPONS, item) ? item : take_count(item, &count);
  const MjRow *weapon = row_called(table, SHEET_WEAPONS, name);
  if (weapon)
    return add_weapon(gear, weapon, NULL, count) != NULL;
  if (g_str_has_suffix(name, ")") && strchr(name + 1, '('))
    return read_profile(gear, table, name, count, error);
  const MjColumn *column = column_at(mj_table_sheet(table, MJ_SHEET_TYPES), item, &rest);
  if (column)
    return read_figure(gear->figures, column, rest, TRUE, error);
  return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” is no weapon, tag or figure of these rules."),
                 item);
}

MjGear *mj_gear_parse(const MjRuleTable *table, const char *text, GError **error) {
  if (text && strlen(text) > MJ_MAX_GEAR_LENGTH) {
    mj_fail(error, MJ_ERROR_LIMIT, _("A unit’s weapons and tags can take %d bytes at most."),
            MJ_MAX_GEAR_LENGTH);
    return NULL;
  }
  g_autoptr(MjGear) gear = gear_new();
  g_autoptr(GPtrArray) items = split_items(text ? text : "");
  MJ_EACH (char, item, items)
    if (!read_item(gear, table, item, error))
      return NULL;
  return g_steal_pointer(&gear);
}

static const char *as_written(const char *label) {
  return label;
}

static void append_figures(GString *out, const char *separator, const GArray *figures,
                           const char *(*word)(const char *label)) {
  MJ_EACH_IN (const MjGearFigure, figure, figures) {
    mj_append_part(out, separator, word(figure->column->label));
    mj_append_part(out, " ", figure->text);
  }
}

static char *spell_weapon(const MjWeapon *weapon, const GArray *figures, gboolean bracket,
                          const char *(*word)(const char *label)) {
  g_autoptr(GString) inside = g_string_new(NULL);
  GString *out = g_string_new(NULL);
  append_figures(inside, ", ", figures, word);
  if (weapon->count > 1)
    g_string_printf(out, "%d × ", weapon->count);
  g_string_append(out, word(weapon->label));
  if (inside->len || bracket)
    g_string_append_printf(out, " (%s)", inside->str);
  return g_string_free(out, FALSE);
}

char *mj_weapon_describe(const MjWeapon *weapon) {
  g_autoptr(GArray) figures = figures_new();
  MJ_EACH_IN (const MjGearFigure, figure, weapon->figures)
    if (!mj_same(figure->column->id, MJ_ID(COL_COST)))
      g_array_append_vals(figures, figure, 1);
  return spell_weapon(weapon, figures, FALSE, mj_tr);
}

char *mj_gear_to_text(const MjGear *gear) {
  GString *out = g_string_new(NULL);
  MJ_EACH_IN (const MjWeapon, weapon, gear->weapons) {
    g_autofree char *text = spell_weapon(weapon, weapon->figures, !weapon->row, as_written);
    mj_append_part(out, "; ", text);
  }
  MJ_EACH_IN (const MjTag, tag, gear->tags) {
    g_autofree char *quoted = g_strconcat("“", tag->label, "”", NULL);
    mj_append_part(out, "; ", tag->row && !strpbrk(tag->label, ",;(") ? tag->label : quoted);
  }
  append_figures(out, "; ", gear->figures, as_written);
  return g_string_free(out, FALSE);
}

static void put_figure(GArray *figures, MjGearFigure figure) {
  MjGearFigure *old = (MjGearFigure *)mj_gear_figure(figures, figure.column->id);
  if (figure.adds && figure.column->kind == MJ_COLUMN_NUMBER) {
    figure.number = CLAMP(figure.number + (old ? old->number : 0), -MJ_MAX_FIGURE, MJ_MAX_FIGURE);
    g_autofree char *text =
        g_strdup_printf("%d%s", figure.number, old && g_str_has_suffix(old->text, "+") ? "+" : "");
    figure.text = g_intern_string(text);
  } else if (figure.adds) {
    if (!old || old->value.kind != MJ_VALUE_LENGTH)
      return;
    MjLength length = old->value.length;
    length.thousandths = CLAMP(length.thousandths + figure.value.length.thousandths, 0,
                               MJ_MAX_FIGURE * MJ_THOUSANDTHS);
    figure.value = mj_value_of_length(length);
    figure.text = mj_value_to_word(figure.value);
    figure.number = length.thousandths / MJ_THOUSANDTHS;
  }
  figure.adds = FALSE;
  if (old)
    *old = figure;
  else
    g_array_append_val(figures, figure);
}

static void put_row(GArray *figures, const MjSheet *sheet, const MjRow *row) {
  for (guint i = 0; sheet && row && i < sheet->columns->len; i++) {
    const MjColumn *column = sheet->columns->pdata[i];
    const MjCell *cell = mj_row_cell(row, column->id);
    if (cell && is_figure(column))
      put_figure(figures, figure_of(column, cell));
  }
}

static int cost_in(const GArray *figures) {
  const MjGearFigure *cost = mj_gear_figure(figures, MJ_ID(COL_COST));
  return cost ? cost->number : 0;
}

/* Returns what the weapons cost. */
static int put_weapons(MjGear *whole, const MjRuleTable *table, const MjGear *part) {
  gint64 cost = 0;
  MJ_EACH_IN (const MjWeapon, weapon, part->weapons) {
    MjWeapon *copy = add_weapon(whole, weapon->row, weapon->label, weapon->count);
    put_row(copy->figures, mj_table_sheet(table, MJ_ID(SHEET_WEAPONS)), weapon->row);
    MJ_EACH_IN (const MjGearFigure, figure, weapon->figures)
      put_figure(copy->figures, *figure);
    cost += (gint64)copy->count * cost_in(copy->figures);
  }
  return (int)CLAMP(cost, 0, MJ_MAX_SUM_VALUE);
}

static gboolean has_tag(const MjGear *gear, const MjTag *tag) {
  MJ_EACH_IN (const MjTag, known, gear->tags)
    if (known->label == tag->label)
      return TRUE;
  return FALSE;
}

static void put_figures(MjGear *whole, const MjGear *part) {
  MJ_EACH_IN (const MjGearFigure, figure, part->figures)
    put_figure(whole->figures, *figure);
}

/* Returns what the tags cost. */
static int put_tags(MjGear *whole, const MjRuleTable *table, const MjGear *part) {
  int cost = 0;
  MJ_EACH_IN (const MjTag, tag, part->tags) {
    if (has_tag(whole, tag))
      continue;
    g_autoptr(MjGear) gift = mj_gear_parse(table, mj_cell_text(tag->row, COL_GIVES), NULL);
    g_array_append_vals(whole->tags, tag, 1);
    cost += mj_cell_number(tag->row, COL_COST);
    if (gift) {
      put_weapons(whole, table, gift);
      put_figures(whole, gift);
    }
  }
  return cost;
}

static MjGear *read_or_nothing(const MjRuleTable *table, const char *text) {
  MjGear *gear = mj_gear_parse(table, text, NULL);
  if (!gear) {
    gear = gear_new();
    gear->is_faulty = TRUE;
  }
  return gear;
}

MjGear *mj_gear_resolve(const MjRuleTable *table, const MjRow *type, const char *own) {
  MjGear *whole = gear_new();
  g_autoptr(MjGear) usual = read_or_nothing(table, mj_cell_text(type, COL_GEAR));
  g_autoptr(MjGear) mine = read_or_nothing(table, own);
  whole->is_faulty = mine->is_faulty;
  put_row(whole->figures, mj_table_sheet(table, MJ_SHEET_TYPES), type);
  put_figures(whole, usual);
  if (mine->weapons->len == 0)
    put_weapons(whole, table, usual);
  int extra = put_weapons(whole, table, mine);
  put_tags(whole, table, usual);
  put_figures(whole, mine);
  extra += put_tags(whole, table, mine);
  whole->cost = CLAMP(cost_in(whole->figures) + extra, 0, MJ_MAX_SUM_VALUE);
  return whole;
}

gboolean mj_table_has_gear(const MjRuleTable *table) {
  return mj_table_sheet(table, MJ_SHEET_STAGES) &&
         !mj_table_row(table, MJ_ID(SHEET_COUNTERS), MJ_ID(GEAR));
}

const char *mj_gear_text(const MjRuleTable *table, const MjPiece *unit) {
  const char *text = mj_get_word(unit, GEAR);
  return text && mj_table_has_gear(table) ? text : NULL;
}

MjGear *mj_gear_of(const MjRuleTable *table, const MjPiece *unit) {
  MjGear *gear = mj_gear_resolve(table, mj_table_row(table, MJ_SHEET_TYPES, unit->type),
                                 mj_gear_text(table, unit));
  gear->cost = mj_get(unit, COST) ? mj_get(unit, COST) : gear->cost;
  return gear;
}
