/* The walk through the log. Its sums are kept up entry by entry, so that a turn costs by what
 * happened in it and not by the size of the armies. */
#include "report/story/chronicle-private.h"

enum { LONG_PART = 9 };       /* fights, after which a turn of many bounds goes on in a new part */
enum { MOST_MEASURED = 200 }; /* units, between every two of which the gap is taken */

double mj_unit_strength(const MjState *state, const MjPiece *unit) {
  if (mj_is_lost(unit) || unit->status == MJ_STATUS_ROUTING)
    return 0;
  double sum = 0;
  int count = 0;
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters) {
    if (!mj_counter_is_drawn(counter) || counter->style == MJ_COUNTER_CAPS ||
        !mj_counter_is_on(counter, state, unit))
      continue;
    int size = mj_boxes_of(state, unit, counter->id).count;
    if (size == 0)
      continue;
    double share = (double)CLAMP(mj_get(unit, counter->variable), 0, size) / size;
    sum += counter->style == MJ_COUNTER_STANDS ? share : 1 - share;
    count++;
  }
  return count ? sum / count : 1;
}

MjActor chronicle_actor(const Reader *reader, const MjPiece *piece) {
  if (!piece)
    return (MjActor){0};
  return (MjActor){mj_find(reader->last, piece->id), g_intern_string(piece->leader),
                   mj_get(piece, MJ_GENERAL) || mj_is_general_himself(piece)};
}

/* Adds a unit to the sums, or with a sign of -1 takes it out. */
static void count_unit(Reader *reader, const MjPiece *unit, int sign) {
  int side = mj_side_of(reader->state, unit);
  const char *name = g_intern_string(mj_name(unit));
  Kin *kin = g_hash_table_lookup(reader->kin[side], name);
  if (!kin)
    g_hash_table_insert(reader->kin[side], (char *)name, kin = g_new0(Kin, 1));
  kin->all += sign;
  kin->left += mj_is_lost(unit) ? 0 : sign;
  reader->n_lost[side] += mj_is_lost(unit) ? sign : 0;
  MjPlace place;
  if (!mj_is_on_table(unit) || !mj_place_of(unit, &place))
    return;
  Mass *mass = &reader->masses[side];
  mass->count += sign;
  mass->x += (double)sign * place.x;
  mass->y += (double)sign * place.y;
  mass->x_squared += (double)sign * place.x * place.x;
}

Touched *chronicle_touched(const Reader *reader, const char *id) {
  guint position = id ? GPOINTER_TO_UINT(g_hash_table_lookup(reader->indexes, id)) : 0;
  return position ? &g_array_index(reader->touched, Touched, position - 1) : NULL;
}

static void touch(Reader *reader, const char *id, gboolean is_new) {
  const MjPiece *unit = id ? mj_find(reader->state, id) : NULL;
  if (!unit || unit->kind != MJ_PIECE_UNIT || chronicle_touched(reader, unit->id))
    return;
  Touched touched = {unit, is_new, is_new ? MJ_STATUS_OFF_TABLE : unit->status,
                     mj_unit_strength(reader->state, unit), .named = MJ_DEED_STALEMATE};
  touched.had_place = !is_new && mj_place_of(unit, &touched.place);
  g_array_append_val(reader->touched, touched);
  g_hash_table_insert(reader->indexes, (char *)unit->id, GUINT_TO_POINTER(reader->touched->len));
  if (!is_new)
    count_unit(reader, unit, -1);
}

/* An entry spells its order as a verb, then its names, then its facts. */
static void touch_named(Reader *reader) {
  const MjEntry *entry = reader->entry;
  const MjOrderSpec *spec = mj_rules_order(reader->state->rules, entry->verb);
  if (!spec || !(spec->flags & (MJ_ORDER_FIGHT | MJ_ORDER_MOVE)))
    return;
  g_auto(GStrv) words = mj_words_split(entry->order);
  for (guint i = 1; words[0] && words[i] && mj_is_id(words[i]); i++)
    touch(reader, words[i], FALSE);
}

static void step(Reader *reader, MjBattle *replay) {
  const MjEntry *entry = reader->entry;
  g_array_set_size(reader->touched, 0);
  g_hash_table_remove_all(reader->indexes);
  touch_named(reader);
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    touch(reader, outcome->piece, FALSE);
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (!change->secret)
      touch(reader, change->piece, FALSE);
  mj_battle_wind_to(replay, (guint)entry->n);
  MJ_EACH_IN (const MjChange, change, entry->changes)
    if (change->added)
      touch(reader, change->piece, TRUE);
  MJ_EACH_IN (const Touched, touched, reader->touched)
    count_unit(reader, touched->unit, 1);
}

static const MjCounterSpec *score_of(const MjState *state, const MjPiece *side) {
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters)
    if (counter->flags & MJ_COUNTER_SCORE && mj_counter_is_on(counter, state, side))
      return counter;
  return NULL;
}

static double gap_between_armies(const MjState *state) {
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  double gap = G_MAXDOUBLE;
  MJ_EACH (const MjPiece, one, ((const MjPiece *)state->sides->pdata[0])->units)
    MJ_EACH (const MjPiece, other, ((const MjPiece *)state->sides->pdata[1])->units)
      if (mj_base_of(survey, one)->is_present && mj_base_of(survey, other)->is_present)
        gap = fmin(gap, mj_bases_apart(mj_base_of(survey, one), mj_base_of(survey, other)));
  return gap < G_MAXDOUBLE ? gap : 0;
}

static gboolean is_blow(const MjDeed *deed) {
  return (deed->means == MJ_BY_MELEE || deed->means == MJ_BY_SHOT) &&
         (deed->kind == MJ_DEED_HURT || deed->kind == MJ_DEED_MAULED);
}

static void *blow_key(const MjDeed *deed, const MjActor *from, const MjActor *to) {
  return GUINT_TO_POINTER((from->piece->place << 15 | to->piece->place) << 1 |
                          (deed->means == MJ_BY_SHOT));
}

/* In some rules the two sides of a fight strike in entries of their own. */
static void find_mutual_blows(GArray *deeds) {
  g_autoptr(GHashTable) blows = g_hash_table_new(NULL, NULL);
  MJ_EACH_IN (const MjDeed, deed, deeds)
    if (is_blow(deed))
      g_hash_table_add(blows, blow_key(deed, &deed->doer, &deed->subject));
  MJ_EACH_IN (MjDeed, deed, deeds)
    deed->is_mutual =
        is_blow(deed) && g_hash_table_contains(blows, blow_key(deed, &deed->subject, &deed->doer));
}

static void turn_clear(MjChronicleTurn *turn) {
  g_array_unref(turn->deeds);
  g_array_unref(turn->traces);
}

static void begin_turn(Reader *reader, int number, int part, guint first) {
  reader->n_fights = 0;
  reader->n_bounds = part ? reader->n_bounds : 0;
  reader->turn = (MjChronicleTurn){number,
                                   part,
                                   first,
                                   first,
                                   mj_array_new(sizeof(MjDeed), NULL),
                                   mj_array_new(sizeof(MjTrace), NULL)};
  g_hash_table_remove_all(reader->marches);
}

static void end_turn(Reader *reader) {
  MjChronicleTurn *turn = &reader->turn;
  const MjState *state = reader->state;
  if (turn->deeds->len == 0) {
    turn_clear(turn);
    return;
  }
  find_mutual_blows(turn->deeds);
  turn->has_field = mj_field_in_play(state) && state->rules->system->ground;
  MJ_EACH (const MjPiece, side, state->sides) {
    const MjCounterSpec *score = score_of(state, side);
    turn->n_lost[side_index] = reader->n_lost[side_index];
    turn->scores[side_index] = score ? mj_get(side, score->variable) : 0;
  }
  gboolean is_harmless = TRUE;
  MJ_EACH_IN (const MjDeed, deed, turn->deeds)
    is_harmless &= deed->kind <= MJ_DEED_STALEMATE;
  if (is_harmless && turn->has_field && state->units->len <= MOST_MEASURED)
    turn->gap = gap_between_armies(state);
  g_array_append_val(reader->chronicle->turns, *turn);
}

/* Until anything else happens, to add units and to put them down is to draw the armies up. */
static gboolean only_draws_up(const Reader *reader) {
  if (reader->chronicle->turns->len || reader->turn.deeds->len || reader->entry->turn > 1)
    return FALSE;
  MJ_EACH_IN (const MjChange, change, reader->entry->changes)
    if (change->added)
      return TRUE;
  return mj_same(reader->entry->verb, "put");
}

static void read_log(Reader *reader, MjBattle *replay, const GArray *chances) {
  MjBattle *battle = reader->chronicle->battle;
  mj_battle_wind_to(replay, 0);
  MJ_EACH (const MjPiece, unit, reader->state->units)
    count_unit(reader, unit, 1);
  begin_turn(reader, MAX(mj_turn(reader->state), 1), 0, 1);
  const char *bound = NULL;
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    if (entry->turn > reader->turn.number) {
      end_turn(reader);
      begin_turn(reader, entry->turn, 0, n);
    }
    if (entry->bound && (entry->bound != bound || reader->n_bounds == 0) &&
        reader->n_bounds++ >= 2 && reader->n_fights >= LONG_PART) {
      end_turn(reader);
      begin_turn(reader, reader->turn.number, reader->turn.part + 1, n);
    }
    bound = entry->bound ? entry->bound : bound;
    reader->entry = entry;
    reader->chance = chances && n < chances->len ? g_array_index(chances, double, n) : 0;
    reader->turn.last = n;
    step(reader, replay);
    if (only_draws_up(reader))
      reader->chronicle->set_up = n;
    else
      chronicle_read_entry(reader);
  }
  reader->entry = NULL;
  end_turn(reader);
}

static void read_set_up(Reader *reader, MjBattle *replay) {
  MjChronicle *chronicle = reader->chronicle;
  const MjState *state = reader->state;
  mj_battle_wind_to(replay, chronicle->set_up);
  chronicle->has_field = mj_field_in_play(state) && state->rules->system->ground;
  MJ_EACH (const MjPiece, side, state->sides)
    MJ_EACH (const MjPiece, command, side->commands)
      MJ_EACH (const MjPiece, unit, command->units) {
        MjActor actor = chronicle_actor(reader, unit);
        if (mj_is_on_table(unit))
          g_array_append_val(chronicle->on_table, actor);
        chronicle->n_to_come[side_index] += unit->status == MJ_STATUS_OFF_TABLE;
      }
}

MjChronicle *mj_chronicle_new(MjBattle *battle, MjBattle *replay, const GArray *chances) {
  const MjState *last = mj_battle_state(battle);
  const MjField *field = mj_battle_scenario(battle)->field;
  MjChronicle *chronicle = g_new(MjChronicle, 1);
  *chronicle = (MjChronicle){
      battle, .on_table = mj_array_new(sizeof(MjActor), NULL),
      .has_scores = score_of(last, last->sides->pdata[0]) && score_of(last, last->sides->pdata[1]),
      .turns = mj_array_new(sizeof(MjChronicleTurn), MJ_FREE_FUNC(turn_clear))};
  if (field)
    chronicle->south = field->south ? mj_find(last, field->south) : last->sides->pdata[0];
  g_autoptr(GArray) touched = mj_array_new(sizeof(Touched), NULL);
  g_autoptr(GHashTable) indexes = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) first_kin = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GHashTable) second_kin = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GHashTable) melees = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) marches = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) wounds = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  Reader reader = {chronicle,
                   last,
                   mj_battle_state(replay),
                   .touched = touched,
                   .indexes = indexes,
                   .kin = {first_kin, second_kin},
                   .melees = melees,
                   .wounds = wounds,
                   .marches = marches};
  read_log(&reader, replay, chances);
  read_set_up(&reader, replay);
  return chronicle;
}

void mj_chronicle_free(MjChronicle *chronicle) {
  g_array_unref(chronicle->on_table);
  g_array_unref(chronicle->turns);
  g_free(chronicle);
}
