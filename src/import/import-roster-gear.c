/* A roster's profiles as a unit's own figures, weapons and tags, under rules that have such things.
 * Only what the rules have a column for is taken; the unit's note keeps all the rest. */
#include "import/import-roster.h"

#include "base/mj-text.h"
#include "rules/custom/language/mj-gear.h"
#include "rules/custom/language/mj-sum.h"

#include <math.h>
#include <string.h>

#include "rules/custom/language/custom-keys.def"

enum { MOST_WEAPONS = 40, MOST_TAGS = 40, LONGEST_NAME = 80 /* bytes */ };

/* Headings that mean one figure. Armour piercing is not here: games give it opposite signs. */
static const char *const SAME_FIGURES[] = {
    "m mv move movement",   "t toughness",         "s str strength", "w wounds",
    "a atk attack attacks", "d dmg damage",        "sv save",        "ld leadership",
    "q qua quality",        "def defence defense", "rng range"};

typedef struct {
  char *name, *figures;
  int count;
} Weapon;

typedef struct {
  Importer *in;
  const MjRuleTable *table;
  int models;
  GArray *weapons; /* Weapon */
  GPtrArray *tags;
  GPtrArray *unplaced; /* the roster's headings that the rules have no column for */
  char *figures;       /* of the first profile that gives the unit any */
  const char *profile; /* and its name */
} Kit;

static void weapon_clear(Weapon *weapon) {
  g_free(weapon->name);
  g_free(weapon->figures);
}

static gboolean is_called(const char *name, const char *label) {
  g_autofree char *first = mj_name_fold(name, -1);
  g_autofree char *second = mj_name_fold(label, -1);
  return g_str_equal(first, second);
}

static const MjRow *row_called(const Kit *kit, const MjSheetKey *sheet, const char *name) {
  const GPtrArray *rows = mj_table_rows(kit->table, MJ_ID(sheet));
  if (import_spend(kit->in, rows->len))
    MJ_EACH (const MjRow, row, rows)
      if (is_called(name, row->label))
        return row;
  return NULL;
}

static const MjColumn *column_for(const MjSheet *sheet, const char *heading) {
  const MjColumn *alike = NULL;
  MJ_EACH (const MjColumn, column, sheet->columns) {
    if (!column->own && column->reads != MJ_READS_LENGTH)
      continue;
    if (mj_same(heading, column->label))
      return column;
    for (gsize i = 0; !alike && i < G_N_ELEMENTS(SAME_FIGURES); i++)
      if (mj_words_have(SAME_FIGURES[i], heading) && mj_words_have(SAME_FIGURES[i], column->label))
        alike = column;
  }
  return alike;
}

static char *value_of(const MjNode *figure) {
  return g_strstrip(g_strdup(figure->text ? figure->text->str : roster_get(figure, "value")));
}

/* Without what would part or close an item of the gear's text. */
static char *plain_name(const char *name) {
  g_autofree char *spaced = g_strdelimit(
      g_utf8_make_valid(name, (gssize)MIN(strlen(name), LONGEST_NAME)), "(),;\t\r\n", ' ');
  g_autoptr(GString) plain = g_string_new(spaced);
  g_string_replace(plain, "“", "", 0);
  g_string_replace(plain, "”", "", 0);
  while (g_string_replace(plain, "  ", " ", 0))
    ;
  return g_strstrip(g_strdup(plain->str));
}

/* "Range 24″", or NULL if the column cannot hold the value. A plus means a change to some other
 * figure, and so does a minus but for a weapon. */
static char *figure_text(const Kit *kit, const MjColumn *column, const char *value,
                         gboolean of_weapon) {
  g_autoptr(GString) text = g_string_new(column->label);
  g_string_append_printf(text, " %s", value);
  g_string_replace(text, "\"", "″", 0);
  g_string_replace(text, "”", "″", 0);
  g_autofree char *trial = g_strdup_printf(of_weapon ? "Weapon (%s)" : "%s", text->str);
  g_autoptr(MjGear) gear =
      *value == '+' || strpbrk(value, "(),;\n") ? NULL : mj_gear_parse(kit->table, trial, NULL);
  if (!gear || (!of_weapon &&
                (gear->figures->len != 1 || g_array_index(gear->figures, MjGearFigure, 0).adds)))
    return NULL;
  return g_strdup(text->str);
}

static gboolean counts_boxes(const Kit *kit, const MjColumn *column) {
  MJ_EACH (const MjRow, counter, mj_table_rows(kit->table, MJ_ID(SHEET_COUNTERS)))
    if (mj_cell_has(counter, COL_SIZE, column->id) && mj_cell_has(counter, COL_STYLE, "boxes"))
      return TRUE;
  return FALSE;
}

/* A profile's wounds are one model's, and a row of boxes is the whole unit's. */
static void multiply_boxes(const Kit *kit, const MjColumn *column, char **value, gboolean remarks) {
  int each = 0;
  if (kit->models < 2 || !counts_boxes(kit, column) || !mj_parse_number(*value, &each))
    return;
  g_free(*value);
  *value = g_strdup_printf("%d", each * kit->models);
  if (remarks)
    import_remark(kit->in, _("“%s” is taken as %d for each model, and %s in all."),
                  mj_tr(column->label), each, *value);
}

static char *read_figures(const Kit *kit, const MjNode *profile, gboolean of_weapon,
                          gboolean remarks) {
  const MjSheet *sheet =
      mj_table_sheet(kit->table, of_weapon ? MJ_ID(SHEET_WEAPONS) : MJ_SHEET_TYPES);
  GString *figures = g_string_new(NULL);
  MJ_EACH (const MjNode, figure, roster_members(profile, "characteristics")) {
    const char *heading = roster_get(figure, "name");
    const MjColumn *column =
        import_spend(kit->in, sheet->columns->len) ? column_for(sheet, heading) : NULL;
    g_autofree char *value = value_of(figure);
    if (!column && g_regex_match_simple("^[-+]?\\d+[+\"]?$", value, 0, 0) &&
        kit->unplaced->len < MOST_TAGS &&
        !g_ptr_array_find_with_equal_func(kit->unplaced, heading, g_str_equal, NULL))
      g_ptr_array_add(kit->unplaced, (char *)heading);
    if (!column || !*value || mj_words_have("- – — n/a melee", value))
      continue;
    if (!of_weapon)
      multiply_boxes(kit, column, &value, remarks);
    g_autofree char *text = figure_text(kit, column, value, of_weapon);
    mj_append_part(figures, of_weapon ? ", " : "; ", text);
    if (!text && remarks)
      import_remark(kit->in, _("%s: “%s” is not a figure for “%s”, and is only in the note."),
                    roster_get(profile, "name"), value, mj_tr(column->label));
  }
  return g_string_free(figures, FALSE);
}

static gboolean kind_says(const MjNode *profile, const char *words) {
  const char *kind =
      roster_get(profile, *roster_get(profile, "typeName") ? "typeName" : "profileTypeName");
  g_auto(GStrv) own = mj_words_split(kind);
  for (guint i = 0; own[i]; i++)
    if (mj_words_have(words, own[i]))
      return TRUE;
  return FALSE;
}

static void add_weapon(Kit *kit, const char *listed, const MjNode *profile, int count) {
  g_autofree char *name = plain_name(listed);
  MJ_EACH_IN (Weapon, known, kit->weapons)
    if (g_str_equal(known->name, name)) {
      known->count = MIN(known->count + count, MJ_MAX_FIGURE);
      return;
    }
  if (*name && kit->weapons->len <= MOST_WEAPONS)
    g_array_append_vals(kit->weapons,
                        &(Weapon){g_steal_pointer(&name),
                                  profile ? read_figures(kit, profile, TRUE, TRUE) : g_strdup(""),
                                  count},
                        1);
}

static void add_tag(Kit *kit, const char *listed) {
  g_autofree char *name = plain_name(listed);
  if (*name && kit->tags->len <= MOST_TAGS &&
      !g_ptr_array_find_with_equal_func(kit->tags, name, g_str_equal, NULL))
    g_ptr_array_add(kit->tags, g_steal_pointer(&name));
}

static void take_figures(Kit *kit, const MjNode *profile) {
  g_autofree char *figures = read_figures(kit, profile, FALSE, !kit->figures);
  if (*figures && !kit->figures) {
    kit->figures = g_steal_pointer(&figures);
    kit->profile = roster_get(profile, "name");
  } else if (*figures && !g_str_equal(figures, kit->figures)) {
    import_remark(kit->in,
                  _("The unit has the figures of “%s”; those of “%s” are only in the note."),
                  kit->profile, roster_get(profile, "name"));
  }
}

static void read_profiles(Kit *kit, const MjNode *selection) {
  int count = MIN(roster_number(selection), MJ_MAX_FIGURE);
  gboolean has_weapon = FALSE;
  MJ_EACH (const MjNode, profile, roster_members(selection, "profiles")) {
    const char *name = roster_get(profile, "name");
    if (kind_says(profile, "weapon weapons")) {
      has_weapon = TRUE;
      add_weapon(kit, name, profile, count);
    } else if (row_called(kit, SHEET_UPGRADES, name)) {
      add_tag(kit, name);
    } else if (!kind_says(profile, "ability abilities wargear equipment psychic power spell")) {
      take_figures(kit, profile);
    }
  }
  if (!has_weapon && row_called(kit, SHEET_WEAPONS, roster_get(selection, "name")))
    add_weapon(kit, roster_get(selection, "name"), NULL, count);
}

/* The models that there are most of speak for the unit, and not its leader. */
static int most_first(const void *a, const void *b) {
  int first = roster_count_models(*(const MjNode *const *)a);
  int second = roster_count_models(*(const MjNode *const *)b);
  return (first < second) - (first > second);
}

static void read_selection(Kit *kit, const MjNode *selection) {
  g_autoptr(GPtrArray) parts = g_ptr_array_new();
  read_profiles(kit, selection);
  MJ_EACH (const MjNode, rule, roster_members(selection, "rules"))
    if (row_called(kit, SHEET_UPGRADES, roster_get(rule, "name")))
      add_tag(kit, roster_get(rule, "name"));
  MJ_EACH (MjNode, child, roster_members(selection, "selections"))
    if (!roster_is_own_unit(selection, child))
      g_ptr_array_add(parts, child);
  if (parts->len <= MOST_WEAPONS)
    g_ptr_array_sort(parts, most_first);
  MJ_EACH (const MjNode, child, parts) {
    if (row_called(kit, SHEET_UPGRADES, roster_get(child, "name")))
      add_tag(kit, roster_get(child, "name"));
    read_selection(kit, child);
  }
}

/* A roster's profile may already take in what an upgrade of these rules gives. */
static void remark_on_gifts(const Kit *kit, const char *tag) {
  const MjRow *row = row_called(kit, SHEET_UPGRADES, tag);
  g_autoptr(MjGear) gift = mj_gear_parse(kit->table, mj_cell_text(row, COL_GIVES), NULL);
  g_autoptr(MjGear) own = mj_gear_parse(kit->table, kit->figures, NULL);
  if (gift && own)
    MJ_EACH_IN (const MjGearFigure, figure, gift->figures)
      if (figure->adds && mj_gear_figure(own->figures, figure->column->id))
        import_remark(kit->in,
                      _("“%s” changes the roster’s “%s”. See that it is not counted twice."), tag,
                      mj_tr(figure->column->label));
}

/* Rules with no calculator only keep a roster, and want no figures. */
static void remark_on_unplaced(const Kit *kit) {
  g_autoptr(GString) list = g_string_new(NULL);
  MJ_EACH (const char, heading, kit->unplaced)
    mj_append_part(list, ", ", heading);
  if (list->len && mj_table_rows(kit->table, MJ_ID(SHEET_CALCULATORS))->len)
    import_remark(kit->in, _("These rules have no column for %s."), list->str);
}

static char *spell(const Kit *kit, int n_units) {
  GString *text = g_string_new(NULL);
  MJ_EACH_IN (const Weapon, weapon, kit->weapons) {
    g_autofree char *part = g_strdup_printf("%d × %s (%s)", MAX(weapon->count / n_units, 1),
                                            weapon->name, weapon->figures);
    mj_append_part(text, "; ", part);
  }
  MJ_EACH (const char, tag, kit->tags) {
    g_autofree char *part = g_strconcat("“", tag, "”", NULL);
    mj_append_part(text, "; ", part);
    remark_on_gifts(kit, tag);
  }
  mj_append_part(text, "; ", kit->figures);
  return g_string_free(text, FALSE);
}

void roster_set_gear(Importer *in, const MjNode *selection, MjPiece *unit, int n_units) {
  if (!mj_table_has_gear(in->rules->table) || n_units == 0)
    return;
  g_autoptr(GArray) weapons = mj_array_new(sizeof(Weapon), MJ_FREE_FUNC(weapon_clear));
  g_autoptr(GPtrArray) tags = MJ_LIST_OF(g_free);
  g_autoptr(GPtrArray) unplaced = g_ptr_array_new();
  Kit kit = {
      in,   in->rules->table, MIN(roster_count_models(selection) / n_units, MJ_MAX_FIGURE), weapons,
      tags, unplaced};
  read_selection(&kit, selection);
  remark_on_unplaced(&kit);
  MJ_EACH (const MjNode, category, roster_members(selection, "categories"))
    add_tag(&kit, roster_get(category, "name"));
  g_autofree char *text = spell(&kit, n_units);
  g_autoptr(GError) error = NULL;
  g_autoptr(MjGear) gear = mj_gear_parse(kit.table, text, &error);
  g_autofree char *tidy = gear ? mj_gear_to_text(gear) : NULL;
  g_free(kit.figures);
  if (weapons->len > MOST_WEAPONS || tags->len > MOST_TAGS)
    import_remark(in, _("It has too many weapons or tags, so they are only in the note."));
  else if (!tidy || (*tidy && !import_set(in, unit, MJ_ID(GEAR), tidy, &error)))
    import_remark(in, _("Its weapons and tags are only in the note. %s"), error->message);
}

void roster_set_points(Importer *in, MjPiece *unit, double points) {
  char digits[MJ_NUMBER_SIZE];
  if (mj_table_has_gear(in->rules->table) && points >= 1 && points <= MJ_MAX_FIGURE)
    import_set(in, unit, MJ_ID(COST), mj_spell_number((int)lround(points), digits), NULL);
}
