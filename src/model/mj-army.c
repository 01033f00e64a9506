#include "mj-army.h"

#include "mj-text.h"

#include <string.h>

MjArmy *mj_army_new(const char *rules, const char *name) {
  MjArmy *army = g_new0(MjArmy, 1);
  army->rules = g_intern_string(rules);
  army->side = mj_piece_new(MJ_PIECE_SIDE, NULL, NULL);
  army->side->name = g_strdup(name);
  army->commands = MJ_LIST_OF(mj_piece_free);
  return army;
}

static MjPiece *adopt_command(MjArmy *army, MjPiece *command) {
  command->units = MJ_LIST_OF(mj_piece_free);
  g_ptr_array_add(army->commands, command);
  return command;
}

MjArmy *mj_army_copy(const MjArmy *army) {
  MjArmy *copy = mj_army_new(army->rules, NULL);
  mj_piece_free(copy->side);
  copy->side = mj_piece_copy(army->side);
  MJ_EACH (const MjPiece, command, army->commands) {
    MjPiece *added = adopt_command(copy, mj_piece_copy(command));
    MJ_EACH (const MjPiece, unit, command->units)
      g_ptr_array_add(added->units, mj_piece_copy(unit));
  }
  return copy;
}

void mj_army_free(MjArmy *army) {
  if (!army)
    return;
  mj_piece_free(army->side);
  g_ptr_array_unref(army->commands);
  g_free(army);
}

MjPiece *mj_army_add_command(MjArmy *army, const char *name, const char *commander) {
  MjPiece *command = adopt_command(army, mj_piece_new(MJ_PIECE_COMMAND, NULL, NULL));
  command->name = g_strdup(name);
  command->leader = g_strdup(commander);
  return command;
}

MjPiece *mj_army_add_unit(MjPiece *command, const char *type) {
  MjPiece *unit = mj_piece_new(MJ_PIECE_UNIT, NULL, NULL);
  unit->type = g_intern_string(type);
  g_ptr_array_add(command->units, unit);
  return unit;
}

MjPiece *mj_army_command_of(const MjArmy *army, const MjPiece *unit) {
  MJ_EACH (MjPiece, command, army->commands)
    if (g_ptr_array_find(command->units, unit, NULL))
      return command;
  return NULL;
}

MjPiece *mj_army_duplicate_unit(MjArmy *army, const MjPiece *unit) {
  MjPiece *command = mj_army_command_of(army, unit);
  guint position = 0;
  g_return_val_if_fail(command, NULL);
  g_ptr_array_find(command->units, unit, &position);
  MjPiece *copy = mj_piece_copy(unit);
  g_clear_pointer(&copy->leader, g_free);
  mj_piece_unset(copy, MJ_GENERAL);
  g_ptr_array_insert(command->units, (int)position + 1, copy);
  return copy;
}

static void move(GPtrArray *from, MjPiece *piece, GPtrArray *to, guint position) {
  guint old = 0;
  if (!g_ptr_array_find(from, piece, &old))
    g_return_if_reached();
  g_ptr_array_steal_index(from, old);
  g_ptr_array_insert(to, (int)MIN(position, to->len), piece);
}

void mj_army_move_unit(MjArmy *army, MjPiece *unit, MjPiece *command, guint position) {
  MjPiece *from = mj_army_command_of(army, unit);
  g_return_if_fail(from);
  move(from->units, unit, command->units, position);
}

void mj_army_move_command(MjArmy *army, MjPiece *command, guint position) {
  move(army->commands, command, army->commands, position);
}

void mj_army_remove(MjArmy *army, MjPiece *piece) {
  MjPiece *command = mj_army_command_of(army, piece);
  g_ptr_array_remove(command ? command->units : army->commands, piece);
}

guint mj_army_n_units(const MjArmy *army) {
  guint count = 0;
  MJ_EACH (const MjPiece, command, army->commands)
    count += command->units->len;
  return count;
}

static gboolean same_text(const char *a, const char *b) {
  return g_str_equal(a ? a : "", b ? b : "");
}

static gboolean has_counters_of(const MjPiece *piece, const MjPiece *other) {
  MJ_EACH_IN (const MjSlot, slot, other->slots)
    if (!mj_value_equal(slot->value, mj_piece_value(piece, slot->name)))
      return FALSE;
  return TRUE;
}

gboolean mj_army_pieces_alike(const MjPiece *a, const MjPiece *b) {
  return mj_same(a->type, b->type) && mj_same(a->colour, b->colour) &&
         same_text(a->name, b->name) && same_text(a->leader, b->leader) &&
         same_text(a->note, b->note) && has_counters_of(a, b) && has_counters_of(b, a);
}

static gboolean commands_equal(const MjPiece *a, const MjPiece *b) {
  if (!mj_army_pieces_alike(a, b) || a->units->len != b->units->len)
    return FALSE;
  MJ_EACH (const MjPiece, unit, a->units)
    if (!mj_army_pieces_alike(unit, b->units->pdata[unit_index]))
      return FALSE;
  return TRUE;
}

gboolean mj_army_equal(const MjArmy *a, const MjArmy *b) {
  if (!mj_same(a->rules, b->rules) || !mj_army_pieces_alike(a->side, b->side) ||
      a->commands->len != b->commands->len)
    return FALSE;
  MJ_EACH (const MjPiece, command, a->commands)
    if (!commands_equal(command, b->commands->pdata[command_index]))
      return FALSE;
  return TRUE;
}

gboolean mj_army_is_colour(const char *text) {
  return *text == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6;
}

typedef struct {
  const char *type;
  guint count;
} Tally;

/* Tally, in the order that the types first appear. */
static GArray *count_types(const MjArmy *army) {
  GArray *tallies = mj_array_new(sizeof(Tally), NULL);
  MJ_EACH (const MjPiece, command, army->commands)
    MJ_EACH (const MjPiece, unit, command->units) {
      guint i = 0;
      while (i < tallies->len && !mj_same(g_array_index(tallies, Tally, i).type, unit->type))
        i++;
      if (i == tallies->len)
        g_array_append_vals(tallies, &(Tally){unit->type, 0}, 1);
      g_array_index(tallies, Tally, i).count++;
    }
  return tallies;
}

char *mj_army_summary(const MjArmy *army, const MjTable *table) {
  g_autoptr(GArray) tallies = count_types(army);
  GString *out = g_string_new(NULL);
  MJ_EACH_IN (const Tally, tally, tallies) {
    const MjRow *row = mj_table_row(table, MJ_SHEET_TYPES, tally->type);
    g_string_append_printf(out, "%s%u × %s", out->len ? ", " : "", tally->count,
                           row ? mj_tr(row->label) : tally->type);
  }
  return g_string_free(out, FALSE);
}

static int count_under(const MjArmy *army, const MjRow *limit) {
  const char *types = mj_row_text(limit, "types");
  const char *having = mj_row_text(limit, "having");
  int count = 0;
  MJ_EACH (const MjPiece, command, army->commands)
    MJ_EACH (const MjPiece, unit, command->units)
      count += (!types || mj_words_have(types, unit->type)) &&
               !mj_words_have(mj_row_text(limit, "except"), unit->type) &&
               (!having || mj_get_word(unit, having));
  return count;
}

static char *limit_note(const MjArmy *army, const MjRow *limit) {
  const char *label = mj_tr(limit->label);
  int count = count_under(army, limit);
  int min = mj_row_number(limit, "min");
  int max = mj_row_cell(limit, "max") ? mj_row_number(limit, "max") : G_MAXINT;
  if (count >= min && count <= max)
    return NULL;
  if (min == max)
    return g_strdup_printf(_("%s: the rules ask for %d, and this army has %d."), label, min, count);
  if (count < min)
    return g_strdup_printf(_("%s: the rules ask for at least %d, and this army has %d."), label,
                           min, count);
  return g_strdup_printf(_("%s: the rules allow at most %d, and this army has %d."), label, max,
                         count);
}

GStrv mj_army_notes(const MjArmy *army, const MjTable *table) {
  GPtrArray *notes = g_ptr_array_new();
  g_autoptr(GArray) tallies = count_types(army);
  MJ_EACH_IN (const Tally, tally, tallies)
    if (!mj_table_row(table, MJ_SHEET_TYPES, tally->type))
      g_ptr_array_add(notes,
                      g_strdup_printf(_("These rules have no troop type “%s”."), tally->type));
  const MjSheet *limits = mj_table_sheet(table, MJ_SHEET_ARMY);
  for (guint i = 0; limits && i < limits->rows->len; i++) {
    char *note = limit_note(army, limits->rows->pdata[i]);
    if (note)
      g_ptr_array_add(notes, note);
  }
  g_ptr_array_add(notes, NULL);
  return (GStrv)g_ptr_array_free(notes, FALSE);
}

typedef struct {
  const char *id;
  const char *letter;
  const char *name;
  const char *colour;
} Seat;

static const Seat SEATS[] = {
    {"a", "A", N_("Army A"), "#c01c28"},
    {"b", "B", N_("Army B"), "#1c71d8"},
};

static MjPiece *place(MjScenario *scenario, const MjPiece *source, const char *id,
                      const MjPiece *parent) {
  MjPiece *piece = mj_piece_copy(source);
  piece->id = g_intern_string(id);
  piece->parent = parent ? parent->id : NULL;
  if (piece->name && !*piece->name)
    g_clear_pointer(&piece->name, g_free);
  g_ptr_array_add(scenario->pieces, piece);
  return piece;
}

static char *default_command_name(const MjPiece *side, const MjPiece *command, guint n, guint of) {
  if (command->leader)
    return g_strdup(command->leader);
  return of == 1 ? g_strdup(side->name) : g_strdup_printf(_("Command %u"), n);
}

static MjPiece *seat_army(MjScenario *scenario, const MjArmy *army, const Seat *seat,
                          GError **error) {
  MjPiece *side = place(scenario, army->side, seat->id, NULL);
  guint n_units = 0;
  side->letter = g_intern_string(seat->letter);
  /* "English: 4 knights" reads as one named command. */
  const char *only = army->commands->len == 1 ? ((MjPiece *)army->commands->pdata[0])->name : NULL;
  if (!side->name)
    side->name = g_strdup(only && *only ? only : seat->name);
  MJ_EACH (const MjPiece, listed, army->commands) {
    g_autofree char *id = g_strdup_printf("%s-%u", seat->id, listed_index + 1);
    MjPiece *command = place(scenario, listed, id, side);
    if (!command->name)
      command->name = default_command_name(side, command, listed_index + 1, army->commands->len);
    MJ_EACH (const MjPiece, unit, listed->units) {
      g_autofree char *unit_id = g_strdup_printf("%s%u", seat->letter, ++n_units);
      if (!mj_table_row(scenario->table, MJ_SHEET_TYPES, unit->type)) {
        mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” has the troop type “%s”, which “%s” lacks."),
                mj_tr(side->name), unit->type, mj_tr(scenario->table->name));
        return NULL;
      }
      place(scenario, unit, unit_id, command);
    }
  }
  return side;
}

/* Two sides in one colour could not be told apart. */
static void colour_sides(MjPiece *a, MjPiece *b) {
  if (!a->colour)
    a->colour = g_intern_string(SEATS[mj_same(b->colour, SEATS[0].colour)].colour);
  if (!b->colour || mj_same(a->colour, b->colour))
    b->colour = g_intern_string(SEATS[!mj_same(a->colour, SEATS[1].colour)].colour);
}

static char *title_from_sides(const MjScenario *scenario) {
  const char *names[2] = {"", ""};
  guint count = 0;
  MJ_EACH (const MjPiece, piece, scenario->pieces)
    if (piece->kind == MJ_PIECE_SIDE && count < G_N_ELEMENTS(names))
      names[count++] = mj_tr(mj_name(piece));
  /* Translators: the title of a battle between two armies. */
  return g_strdup_printf(_("%s v %s"), names[0], names[1]);
}

MjScenario *mj_scenario_from_armies(MjTable *table, const MjArmy *a, const MjArmy *b,
                                    GError **error) {
  g_autoptr(MjScenario) scenario = mj_scenario_new("armies", NULL, table);
  g_autoptr(MjArmy) nobody = mj_army_new(table->id, NULL);
  MjPiece *first = seat_army(scenario, a, &SEATS[0], error);
  MjPiece *second = first ? seat_army(scenario, b ? b : nobody, &SEATS[1], error) : NULL;
  if (!second)
    return NULL;
  colour_sides(first, second);
  scenario->title = b ? title_from_sides(scenario) : g_strdup(first->name);
  return g_steal_pointer(&scenario);
}

MjScenario *mj_scenario_with_army(const MjScenario *scenario, const char *side, const MjArmy *army,
                                  GError **error) {
  g_autoptr(MjScenario) copy = mj_scenario_copy(scenario);
  const MjPiece *old = mj_scenario_find(scenario, side);
  const Seat seat = {old->id, old->letter, mj_name(old)};
  MjPiece *seated = NULL;
  g_ptr_array_set_size(copy->pieces, 0);
  MJ_EACH (const MjPiece, piece, scenario->pieces) {
    if (piece == old && !(seated = seat_army(copy, army, &seat, error)))
      return NULL;
    if (mj_scenario_side_of(scenario, piece) != old)
      g_ptr_array_add(copy->pieces, mj_piece_copy(piece));
  }
  MJ_EACH (MjPiece, piece, copy->pieces)
    if (seated && piece->kind == MJ_PIECE_SIDE &&
        (piece == seated ? !piece->colour : mj_same(piece->colour, seated->colour)))
      seated->colour = old->colour;
  g_autofree char *usual_title = title_from_sides(scenario);
  if (g_str_equal(usual_title, scenario->title)) {
    g_free(copy->title);
    copy->title = title_from_sides(copy);
  }
  return g_steal_pointer(&copy);
}

static MjPiece *lift(const MjPiece *source, gboolean as_deployed) {
  MjPiece *piece = mj_piece_copy(source);
  piece->id = piece->parent = piece->only_if = piece->letter = NULL;
  if (as_deployed)
    return piece;
  mj_piece_unset(piece, MJ_ARRIVES);
  if (piece->kind == MJ_PIECE_UNIT)
    mj_piece_put(piece, MJ_STATUS, mj_value_parse(mj_statuses[MJ_STATUS_ACTIVE].id));
  return piece;
}

static gboolean is_part_of(const MjScenario *scenario, const MjPiece *piece,
                           const MjPiece *parent) {
  return mj_same(piece->parent, parent->id) && mj_scenario_holds(scenario, piece->only_if);
}

static MjArmy *lift_side(const MjScenario *scenario, const char *side, gboolean as_deployed) {
  const MjPiece *found = NULL;
  MJ_EACH (const MjPiece, piece, scenario->pieces)
    if (piece->kind == MJ_PIECE_SIDE && mj_same(piece->id, side))
      found = piece;
  if (!found)
    return NULL;
  MjArmy *army = mj_army_new(scenario->table->id, NULL);
  mj_piece_free(army->side);
  army->side = lift(found, as_deployed);
  MJ_EACH (const MjPiece, command, scenario->pieces) {
    if (!is_part_of(scenario, command, found))
      continue;
    MjPiece *added = adopt_command(army, lift(command, as_deployed));
    MJ_EACH (const MjPiece, unit, scenario->pieces)
      if (is_part_of(scenario, unit, command))
        g_ptr_array_add(added->units, lift(unit, as_deployed));
  }
  return army;
}

MjArmy *mj_army_from_side(const MjScenario *scenario, const char *side) {
  return lift_side(scenario, side, FALSE);
}

MjArmy *mj_army_as_deployed(const MjScenario *scenario, const char *side) {
  return lift_side(scenario, side, TRUE);
}
