#include "engine/state/mj-state.h"

#include "engine/state/mj-order.h"
#include "scenario/mj-leader.h"

#include <string.h>

static guint hash_id(gconstpointer id) {
  guint hash = 5381;
  for (const char *at = id; *at; at++)
    hash = hash * 33 + (guchar)(*at | 0x20);
  return hash;
}

static gboolean equal_ids(gconstpointer a, gconstpointer b) {
  return mj_same(a, b);
}

struct MjPlaces {
  gatomicrefcount users;
  GHashTable *by_id; /* to a place plus 1 */
};

static MjPlaces *places_new(const GPtrArray *pieces) {
  MjPlaces *places = g_new(MjPlaces, 1);
  g_atomic_ref_count_init(&places->users);
  places->by_id = g_hash_table_new(hash_id, equal_ids);
  MJ_EACH (const MjPiece, piece, pieces)
    g_hash_table_insert(places->by_id, (char *)piece->id, GUINT_TO_POINTER(piece_index + 1));
  return places;
}

static void places_unref(MjPlaces *places) {
  if (!g_atomic_ref_count_dec(&places->users))
    return;
  g_hash_table_unref(places->by_id);
  g_free(places);
}

static GHashTable *own_places(MjState *state) {
  if (!g_atomic_ref_count_compare(&state->places->users, 1)) {
    places_unref(state->places);
    state->places = places_new(state->pieces);
  }
  return state->places->by_id;
}

static MjPiece *find(const MjState *state, const char *id) {
  if (id == state->game->id)
    return state->game;
  guint place = id ? GPOINTER_TO_UINT(g_hash_table_lookup(state->places->by_id, id)) : 0;
  if (place)
    return state->pieces->pdata[place - 1];
  return mj_same(id, state->game->id) ? state->game : NULL;
}

/* Files keep only spellings. This gives one the type that the rules declare for its variable. */
static MjValue typed(const MjState *state, const char *variable, MjValue value) {
  if (value.kind > MJ_VALUE_WORD || !mj_value_is_set(value))
    return value;
  const MjKey *key = mj_rules_variable(state->rules, variable);
  if (!key || key->holds <= MJ_VALUE_WORD)
    return value;
  return key->holds == MJ_VALUE_ORDER ? mj_value_as_order(state, value)
                                      : mj_value_as(value, key->holds);
}

static void type_slots(const MjState *state, MjPiece *piece) {
  MJ_EACH_IN (MjSlot, slot, piece->slots)
    slot->value = typed(state, slot->name, slot->value);
}

static GPtrArray *list_of_kind(const MjState *state, MjPieceKind kind) {
  GPtrArray *const lists[] = {NULL, state->sides, state->commands, state->units, state->objectives};
  return lists[kind];
}

static gboolean check_piece(const MjState *state, const MjPiece *piece, GError **error) {
  const MjPiece *parent = mj_find(state, piece->parent);
  gboolean has_parent = piece->kind == MJ_PIECE_COMMAND || piece->kind == MJ_PIECE_UNIT;

  if (mj_find(state, piece->id))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("The id “%s” is used twice."), piece->id);
  if (has_parent && (!parent || parent->kind != piece->kind - 1))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s” belongs to no side or command."), piece->id);
  if (piece->kind == MJ_PIECE_SIDE && state->sides->len == 2)
    return mj_fail(error, MJ_ERROR_NONSENSE, _("A battle needs exactly two sides."));
  if (piece->kind != MJ_PIECE_UNIT)
    return TRUE;
  if (state->units->len >= MJ_MAX_UNITS)
    return mj_fail(error, MJ_ERROR_LIMIT, _("A battle can hold %d units at most."), MJ_MAX_UNITS);
  if (!mj_sheet_row(mj_sheet(state->rules, MJ_TYPES), piece->type))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("These rules have no troop type “%s”."),
                   piece->type ? piece->type : "");
  return TRUE;
}

/* Takes the piece. */
static void link_piece(MjState *state, MjPiece *piece, const MjPiece *parent) {
  if (piece->kind == MJ_PIECE_SIDE) {
    piece->side = piece;
    piece->commands = g_ptr_array_new();
    piece->units = g_ptr_array_new();
  } else if (parent && piece->kind == MJ_PIECE_COMMAND) {
    piece->side = parent;
    piece->command = piece;
    piece->units = g_ptr_array_new();
    g_ptr_array_add(parent->commands, piece);
  } else if (parent && piece->kind == MJ_PIECE_UNIT) {
    piece->side = parent->side;
    piece->command = parent;
    g_ptr_array_add(parent->units, piece);
    g_ptr_array_add(piece->side->units, piece);
  }
  g_ptr_array_add(list_of_kind(state, piece->kind), piece);
  piece->place = state->pieces->len;
  g_ptr_array_add(state->pieces, piece);
}

static gboolean add_piece(MjState *state, const MjPiece *source, GError **error) {
  if (!check_piece(state, source, error))
    return FALSE;
  MjPiece *piece = mj_piece_copy(source);
  if (piece->kind == MJ_PIECE_UNIT) {
    piece->row = mj_sheet_row(mj_sheet(state->rules, MJ_TYPES), piece->type);
    piece->type = piece->row->id;
    piece->traits = mj_cell_list(piece->row, MJ_COL_TRAITS);
  }
  type_slots(state, piece);
  g_hash_table_insert(own_places(state), (char *)piece->id,
                      GUINT_TO_POINTER(state->pieces->len + 1));
  link_piece(state, piece, find(state, piece->parent));
  return TRUE;
}

/* Changes are taken back in the reverse of their order, so this is the last piece. */
static void remove_piece(MjState *state, MjPiece *piece) {
  if (piece->kind == MJ_PIECE_COMMAND)
    g_ptr_array_remove(piece->side->commands, piece);
  if (piece->kind == MJ_PIECE_UNIT) {
    g_ptr_array_remove(piece->command->units, piece);
    g_ptr_array_remove(piece->side->units, piece);
  }
  g_hash_table_remove(own_places(state), piece->id);
  g_ptr_array_remove(list_of_kind(state, piece->kind), piece);
  g_ptr_array_remove(state->pieces, piece);
}

static MjState *empty_state(MjLoadedRules *rules, guint64 seed, const MjPiece *game) {
  MjState *state = g_new0(MjState, 1);
  state->rules = mj_rules_ref(rules);
  state->seed = seed;
  state->game = mj_piece_copy(game);
  state->pieces = MJ_LIST_OF(mj_piece_free);
  state->sides = g_ptr_array_new();
  state->commands = g_ptr_array_new();
  state->units = g_ptr_array_new();
  state->objectives = g_ptr_array_new();
  return state;
}

MjState *mj_state_copy(const MjState *state, guint64 seed) {
  MjState *copy = empty_state(state->rules, seed, state->game);
  copy->n_entries = state->n_entries;
  copy->is_view = state->is_view;
  copy->viewer = state->viewer;
  copy->places = state->places;
  g_atomic_ref_count_inc(&copy->places->users);
  MJ_EACH (const MjPiece, original, state->pieces) {
    MjPiece *piece = mj_piece_copy(original);
    const MjPiece *parent = piece->kind == MJ_PIECE_UNIT      ? original->command
                            : piece->kind == MJ_PIECE_COMMAND ? original->side
                                                              : NULL;
    piece->row = original->row;
    piece->traits = original->traits;
    piece->met = original->met ? g_array_copy(original->met) : NULL;
    link_piece(copy, piece, parent ? copy->pieces->pdata[parent->place] : NULL);
  }
  return copy;
}

MjState *mj_state_new(MjLoadedRules *rules, guint64 seed, GError **error) {
  g_autoptr(MjState) state = empty_state(rules, seed, rules->scenario->game);
  state->places = places_new(state->pieces);
  type_slots(state, state->game);
  MJ_EACH (const MjPiece, piece, rules->scenario->pieces) {
    gboolean included = mj_find(state, piece->parent)
                            ? mj_scenario_holds(rules->scenario, piece->only_if)
                            : mj_scenario_includes(rules->scenario, piece);
    if (included && !add_piece(state, piece, error))
      return NULL;
  }
  if (state->sides->len != 2) {
    mj_fail(error, MJ_ERROR_NONSENSE, _("A battle needs exactly two sides."));
    return NULL;
  }
  return g_steal_pointer(&state);
}

void mj_state_free(MjState *state) {
  if (!state)
    return;
  places_unref(state->places);
  g_ptr_array_unref(state->sides);
  g_ptr_array_unref(state->commands);
  g_ptr_array_unref(state->units);
  g_ptr_array_unref(state->objectives);
  g_ptr_array_unref(state->pieces);
  mj_piece_free(state->game);
  mj_rules_unref(state->rules);
  g_free(state);
}

static gboolean may_know(const MjState *state, const MjPiece *piece, const char *variable) {
  const MjKey *key = mj_rules_variable(state->rules, variable);
  if (!key || key->secrecy == MJ_KNOWN_TO_ALL)
    return TRUE;
  return key->secrecy != MJ_KNOWN_TO_NOBODY && piece && piece->side &&
         mj_same(piece->side->id, state->viewer);
}

/* Puts what may be seen of a secret value. */
static void put_unseen(const MjState *state, MjPiece *piece, const char *variable, MjValue value) {
  if (mj_rules_variable(state->rules, variable)->secrecy == MJ_FACE_DOWN && mj_value_is_set(value))
    mj_piece_put(piece, variable, (MjValue){.number = -1});
  else
    mj_piece_unset(piece, variable);
}

static void forget_secrets(const MjState *state, MjPiece *piece) {
  for (guint i = piece->slots->len; i-- > 0;) {
    MjSlot slot = g_array_index(piece->slots, MjSlot, i);
    if (!may_know(state, piece, slot.name))
      put_unseen(state, piece, slot.name, slot.value);
  }
}

void mj_state_make_view(MjState *state, const char *viewer) {
  state->is_view = TRUE;
  state->viewer = viewer;
  forget_secrets(state, state->game);
  MJ_EACH (MjPiece, piece, state->pieces)
    forget_secrets(state, piece);
}

/* In a view, takes a change that its viewer may not know of to this value, and returns TRUE. */
static gboolean pass_unseen(MjState *state, const MjChange *change, MjValue value) {
  MjPiece *piece = state->is_view && !change->added ? find(state, change->piece) : NULL;
  if (!piece || may_know(state, piece, change->counter))
    return FALSE;
  put_unseen(state, piece, change->counter, value);
  return TRUE;
}

/* The piece, if the change was made by a rule in this state or in one with the same pieces. Such a
 * change needs no search, and its values are sound and have their types. */
static MjPiece *piece_of_own(const MjState *state, const MjChange *change) {
  if (!change->made_here)
    return NULL;
  if (change->piece == state->game->id)
    return state->game;
  MjPiece *piece = change->place < state->pieces->len ? state->pieces->pdata[change->place] : NULL;
  return piece && piece->id == change->piece ? piece : NULL;
}

/* A melee is marked on its first unit. This spares the second a search of the enemy's army. */
static void remember_meeting(MjState *state, const MjChange *change) {
  const MjPiece *first = find(state, change->piece);
  MjPiece *second = change->to.word ? find(state, change->to.word) : NULL;
  if (!first || !second)
    return;
  if (!second->met)
    second->met = g_array_new(FALSE, FALSE, sizeof(guint));
  MJ_EACH_IN (const guint, place, second->met)
    if (*place == first->place)
      return;
  g_array_append_val(second->met, first->place);
}

gboolean mj_state_apply(MjState *state, const MjChange *change, GError **error) {
  if (change->counter == mj_key_symbol(&MJ_MELEE_FOE->key))
    remember_meeting(state, change);
  MjPiece *own = piece_of_own(state, change);
  if (own && mj_piece_step(own, change->counter, change->from, change->to))
    return TRUE;
  if (change->added)
    return add_piece(state, change->added, error);

  MjPiece *piece = find(state, change->piece);
  if (!piece)
    return mj_fail(error, MJ_ERROR_FILE, _("There is no “%s” in this battle."), change->piece);
  if (!mj_value_equal(mj_changeable(piece, change->counter), change->from))
    return mj_fail(error, MJ_ERROR_FILE,
                   _("The change to “%s” of %s does not follow from the entries before it."),
                   change->counter, change->piece);
  if (!mj_value_check(change->counter, change->to, error))
    return FALSE;
  mj_put_changeable(piece, change->counter, typed(state, change->counter, change->to));
  return TRUE;
}

static void revert(MjState *state, const MjChange *change) {
  MjPiece *own = state->is_view ? NULL : piece_of_own(state, change);
  if (own && mj_piece_step(own, change->counter, change->to, change->from))
    return;
  MjPiece *piece = find(state, change->piece);
  if (change->added)
    remove_piece(state, piece);
  else if (!pass_unseen(state, change, change->from))
    mj_put_changeable(piece, change->counter, typed(state, change->counter, change->from));
}

static void revert_first(MjState *state, const MjEntry *entry, guint count) {
  while (count-- > 0)
    revert(state, &g_array_index(entry->changes, MjChange, count));
}

gboolean mj_state_apply_entry(MjState *state, const MjEntry *entry, GError **error) {
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (!pass_unseen(state, change, change->to) && !mj_state_apply(state, change, error)) {
      revert_first(state, entry, change_index);
      return FALSE;
    }
  state->n_entries = entry->n;
  return TRUE;
}

void mj_state_revert_entry(MjState *state, const MjEntry *entry) {
  revert_first(state, entry, entry->changes->len);
  state->n_entries = MAX(entry->n - 1, 0);
}

MjPiece *mj_recruit(const MjState *state, const MjPiece *parent) {
  const MjPiece *side = parent->side;
  gboolean is_unit = parent != side;
  for (guint number = (is_unit ? side->units : side->commands)->len + 1;; number++) {
    g_autofree char *id = is_unit ? g_strdup_printf("%s%u", side->letter, number)
                                  : g_strdup_printf("%s-%u", side->id, number);
    if (!mj_find(state, id))
      return mj_piece_new(is_unit ? MJ_PIECE_UNIT : MJ_PIECE_COMMAND, id, parent->id);
  }
}

const MjPiece *mj_find(const MjState *state, const char *id) {
  return find(state, id);
}

const MjPiece *mj_get_piece(const MjState *state, const MjPiece *piece,
                            const MjVariable *variable) {
  MjValue value = mj_get_value(piece, variable);
  if (value.kind == MJ_VALUE_PIECE && value.place < state->pieces->len) {
    const MjPiece *likely = state->pieces->pdata[value.place];
    if (likely->id == value.word)
      return likely;
  }
  return mj_value_is_set(value) ? find(state, mj_value_to_word(value)) : NULL;
}

const MjPiece *mj_enemy_side(const MjState *state, const MjPiece *piece) {
  return state->sides->pdata[piece->side == state->sides->pdata[0]];
}

GPtrArray *mj_units_between(const MjPiece *one, const MjPiece *other) {
  GPtrArray *units = g_ptr_array_new();
  int ends = 0;
  MJ_EACH (const MjPiece, command, one->side->commands)
    MJ_EACH (MjPiece, unit, command->units) {
      ends += (unit == one) + (unit == other);
      if (ends)
        g_ptr_array_add(units, unit);
      if (ends == 2)
        return units;
    }
  return units;
}

static const MjPiece *find_side(const MjState *state, const char *id) {
  MJ_EACH (const MjPiece, side, state->sides)
    if (mj_same(side->id, id))
      return side;
  return NULL;
}

const MjPiece *mj_first_side(const MjState *state) {
  const MjPiece *side = find_side(state, state->rules->scenario->first);
  return side ? side : state->sides->pdata[0];
}

int mj_turn(const MjState *state) {
  return mj_get(state->game, MJ_TURN);
}

const MjPiece *mj_bound(const MjState *state) {
  const MjPiece *side = find_side(state, mj_get_word(state->game, MJ_BOUND));
  return side || state->rules->system->has_open_bounds ? side : mj_first_side(state);
}

int mj_now(const MjState *state) {
  return mj_get(state->game, MJ_BOUNDS);
}

gboolean mj_at_step(const MjState *state, const char *step) {
  return mj_same(mj_get_word(state->game, MJ_STEP), step);
}

int mj_step_index(const MjState *state, const char *step) {
  MJ_EACH_IN (const MjStepSpec, each, state->rules->steps)
    if (mj_same(each->id, step))
      return (int)each_index;
  return -1;
}

gboolean mj_is_finished(const MjState *state) {
  return mj_get(state->game, MJ_FINISHED) != 0;
}

static MjUnit unit_of_rules(const MjState *state) {
  return state->rules->system->unit ? state->rules->system->unit : MJ_UNIT_INCH;
}

gboolean mj_cell_length(const MjState *state, const MjRow *row, const MjColumnKey *column,
                        MjLength *length) {
  const MjCell *cell = mj_cell(row, column);
  if (!cell || cell->value.kind != MJ_VALUE_LENGTH)
    return FALSE;
  *length = cell->value.length;
  length->unit = length->unit ? length->unit : unit_of_rules(state);
  return TRUE;
}

MjLength mj_figure_length(const MjState *state, const MjFigureKey *figure) {
  return (MjLength){mj_figure(state, figure) * MJ_THOUSANDTHS, unit_of_rules(state)};
}

gboolean mj_is_sealed(const MjPiece *piece, const MjSecret *secret) {
  return mj_get(piece, mj_seal_of(secret)) != 0;
}

gboolean mj_is_seal(const char *mark) {
  return mark && g_str_has_prefix(mark, MJ_SEALED);
}

gboolean mj_state_hides(const MjState *state, const MjEntry *entry) {
  const MjPiece *piece = mj_find(state, entry->seal.piece);
  if (!piece || mj_is_finished(state))
    return FALSE;
  g_autofree char *mark = g_strconcat(MJ_SEALED, entry->seal.secret, NULL);
  int since = mj_piece_value(piece, mark).number;
  return since != 0 && since <= entry->n;
}

static int compare_slots(gconstpointer a, gconstpointer b) {
  return strcmp(((const MjSlot *)a)->name, ((const MjSlot *)b)->name);
}

static void dump_piece(const MjPiece *piece, GString *out) {
  g_autoptr(GArray) slots = g_array_copy(piece->slots);
  g_array_sort(slots, compare_slots);
  g_string_append_printf(out, "%s (%s)", piece->id, mj_name(piece));
  mj_append_part(out, " under ", piece->leader);
  MJ_EACH_IN (const MjSlot, slot, slots)
    if (slot->value.word || slot->value.number)
      g_string_append_printf(out, " %s=%s", slot->name, mj_value_to_word(slot->value));
  g_string_append_c(out, '\n');
}

char *mj_state_dump(const MjState *state) {
  GString *out = g_string_new(NULL);
  dump_piece(state->game, out);
  MJ_EACH (const MjPiece, piece, state->pieces)
    dump_piece(piece, out);
  return g_string_free(out, FALSE);
}
