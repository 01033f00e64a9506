/* One entry, read as deeds and as traces on the field.
 *
 * Harms, statuses, counters and places mean the same in every system. A few things are told only by
 * an id, which may be a user's: a fight's kind, its winner, a recoil on no field, an attack on a
 * flank and the end of a march. Each is known by its usual words, and any other id is told in words
 * that claim less. */
#include "report/story/chronicle-private.h"

#include <string.h>

static const char SHOOTING[] = "shoot shooting shot fire firing volley missile missiles grapeshot";
static const char CLOSE_FIGHTING[] = "melee brawl fight charge attack assault combat";
static const char RECOILING[] = "recoil recoils recoiled retreat retreats back pushed repulsed";
static const char FLEEING[] = "flee flees flight retire retires run runs";

static const double HEAVY_SHARE = 1 / 3., SPENT_SHARE = 0.25;

typedef struct {
  MjMeans means;
  Touched *units[2]; /* as the order names them */
  const Touched *charger;
} Fight;

static gboolean id_has(const char *id, const char *words) {
  g_auto(GStrv) parts = g_strsplit(id ? id : "", "-", -1);
  for (guint i = 0; parts[i]; i++)
    if (mj_words_have(words, parts[i]))
      return TRUE;
  return FALSE;
}

static void read_outcomes(const Reader *reader) {
  MJ_EACH_IN (const MjOutcome, outcome, reader->entry->outcomes) {
    Touched *touched = chronicle_touched(reader, outcome->piece);
    if (!touched)
      continue;
    touched->harm = MAX(touched->harm, outcome->harm);
    touched->is_inactive |= mj_same(outcome->id, MJ_INACTIVE);
    touched->wins |= outcome->harm == MJ_HARM_GOOD && mj_same(outcome->id, "wins");
    touched->arrives |= outcome->harm == MJ_HARM_GOOD && mj_same(outcome->id, "arrives");
    if (outcome->harm >= MJ_HARM_LIGHT && id_has(outcome->id, FLEEING))
      touched->named = MJ_DEED_FLIGHT;
    else if (outcome->harm >= MJ_HARM_LIGHT && id_has(outcome->id, RECOILING))
      touched->named = MAX(touched->named, MJ_DEED_RECOIL);
  }
}

static void read_damage(const Reader *reader) {
  MJ_EACH_IN (const MjChange, change, reader->entry->changes) {
    Touched *touched = change->added ? NULL : chronicle_touched(reader, change->piece);
    const MjCounterSpec *counter =
        touched ? mj_rules_counter(reader->state->rules, MJ_PIECE_UNIT, change->counter) : NULL;
    if (!counter || !mj_counter_is_drawn(counter))
      continue;
    int rise =
        CLAMP(change->to.number, 0, MJ_MAX_FIGURE) - CLAMP(change->from.number, 0, MJ_MAX_FIGURE);
    if (counter->style == MJ_COUNTER_STANDS)
      touched->stands -= rise;
    else
      touched->damage += rise;
  }
}

static gboolean place_now(const Reader *reader, const Touched *touched, MjPlace *place) {
  return mj_field_in_play(reader->state) && mj_place_of(touched->unit, place);
}

static gboolean has_moved(const Reader *reader, const Touched *touched, MjPlace *place) {
  return touched->had_place && place_now(reader, touched, place) &&
         !mj_same_place(*place, touched->place);
}

static gboolean has_gone_back(const Reader *reader, const Touched *touched) {
  MjPlace place;
  if (!has_moved(reader, touched, &place))
    return FALSE;
  MjVec way = mj_seen_from(touched->place, mj_point_of(place));
  return -way.y > MJ_CLOSE + fabs(way.x) && place.facing == touched->place.facing;
}

/* A stalemate, if nothing befell it. */
static MjDeedKind fate_of(const Reader *reader, const Touched *touched) {
  static const MjDeedKind FATES[] = {[MJ_STATUS_ROUTING] = MJ_DEED_ROUT,
                                     [MJ_STATUS_FLED] = MJ_DEED_FLED,
                                     [MJ_STATUS_CAPTURED] = MJ_DEED_CAPTURE,
                                     [MJ_STATUS_ELIMINATED] = MJ_DEED_DESTRUCTION};
  MjStatus status = touched->unit->status;
  if (status >= MJ_STATUS_ROUTING && status != touched->status && touched->status < MJ_STATUS_FLED)
    return FATES[status];
  if (touched->harm < MJ_HARM_LIGHT || touched->status >= MJ_STATUS_FLED)
    return MJ_DEED_STALEMATE;
  if (touched->named != MJ_DEED_STALEMATE)
    return touched->named;
  if (has_gone_back(reader, touched))
    return MJ_DEED_RECOIL;
  if (touched->damage <= 0 && touched->stands <= 0)
    return MJ_DEED_WORSTED;
  return touched->stands > 0 || touched->harm >= MJ_HARM_HEAVY ||
                 touched->strength - mj_unit_strength(reader->state, touched->unit) >= HEAVY_SHARE
             ? MJ_DEED_MAULED
             : MJ_DEED_HURT;
}

/* By how far it is from the middle of all the troops, against how widely they are spread. */
static MjWing wing_of(const Reader *reader, double x) {
  const Mass *masses = reader->masses;
  double count = masses[0].count + masses[1].count;
  if (count < 2)
    return MJ_NO_WING;
  double middle = (masses[0].x + masses[1].x) / count;
  double spread =
      sqrt(fmax(0, (masses[0].x_squared + masses[1].x_squared) / count - middle * middle));
  if (spread < mj_field_in_play(reader->state)->width / 20.)
    return MJ_NO_WING;
  if (fabs(x - middle) < 0.65 * spread)
    return MJ_CENTRE;
  return x < middle ? MJ_LEFT : MJ_RIGHT;
}

static void locate(const Reader *reader, const Touched *touched, MjDeed *deed) {
  enum { MOST_OBJECTIVES = 50 };
  MjPlace place;
  if (!place_now(reader, touched, &place))
    return;
  /* It fought where it stood before it ran. */
  if (touched->had_place && (deed->kind == MJ_DEED_FLIGHT || has_gone_back(reader, touched)))
    place = touched->place;
  const MjField *field = reader->last->rules->scenario->field;
  MjVec point = mj_point_of(place);
  deed->wing = wing_of(reader, point.x);
  deed->ground = mj_ground_at(field, ~(MJ_GROUND(MJ_ROAD) | MJ_GROUND(MJ_LAKE)), point);
  double nearest = MIN(field->width, field->depth) / 10.;
  for (guint i = 0; i < MIN(reader->state->objectives->len, MOST_OBJECTIVES); i++) {
    const MjPiece *objective = reader->state->objectives->pdata[i];
    if (mj_place_of(objective, &place) && mj_apart(point, mj_point_of(place)) < nearest) {
      nearest = mj_apart(point, mj_point_of(place));
      deed->objective = mj_find(reader->last, objective->id);
    }
  }
}

/* By what it did, and not by running out the clock. */
static gboolean ends_game(const Reader *reader) {
  const MjOrderSpec *spec = mj_rules_order(reader->state->rules, reader->entry->verb);
  return spec && spec->flags & MJ_ORDER_FIGHT && mj_entry_find_line(reader->entry, MJ_LINE_VERDICT);
}

/* It is good until the next is added. */
static MjDeed *add_deed(Reader *reader, MjDeedKind kind, const MjPiece *subject) {
  GArray *deeds = reader->turn.deeds;
  MjDeed deed = {kind, (guint)reader->entry->n, chronicle_actor(reader, subject), .chance = 1,
                 .ends_game = ends_game(reader)};
  g_array_append_val(deeds, deed);
  return &g_array_index(deeds, MjDeed, deeds->len - 1);
}

static MjDeed *add_deed_of_unit(Reader *reader, MjDeedKind kind, const Touched *touched) {
  const MjPiece *unit = touched->unit;
  MjDeed *deed = add_deed(reader, kind, unit);
  const Kin *kin = g_hash_table_lookup(reader->kin[mj_side_of(reader->state, unit)],
                                       g_intern_string(mj_name(unit)));
  deed->was_routing = touched->status == MJ_STATUS_ROUTING;
  deed->n_kin = kin->all;
  deed->kin_left = kin->left;
  deed->is_spent = (kind == MJ_DEED_HURT || kind == MJ_DEED_MAULED) &&
                   mj_unit_strength(reader->state, unit) <= SPENT_SHARE;
  const Wound *wound = g_hash_table_lookup(reader->wounds, unit->id);
  /* What the umpire sets by hand has no cause that the log knows. */
  if (wound && wound->turn >= reader->turn.number - 1 && touched->harm >= MJ_HARM_HEAVY &&
      !mj_get(unit->command, MJ_ROUTED)) {
    deed->cause = wound->doer;
    deed->cause_entry = wound->entry;
  }
  locate(reader, touched, deed);
  return deed;
}

static void add_trace(Reader *reader, MjTraceKind kind, const Touched *touched, MjPlace from,
                      MjPlace to) {
  MjTrace trace = {kind, touched->unit->place, touched->unit->place, from, to};
  g_array_append_val(reader->turn.traces, trace);
}

static MjTrace *march_of(const Reader *reader, const Touched *touched) {
  guint position = GPOINTER_TO_UINT(g_hash_table_lookup(reader->marches, touched->unit));
  return position ? &g_array_index(reader->turn.traces, MjTrace, position - 1) : NULL;
}

/* A unit's moves in one turn make one arrow. */
static void trace_march(Reader *reader, const Touched *touched, MjPlace to) {
  MjTrace *march = march_of(reader, touched);
  if (march && mj_same_place(march->to, touched->place)) {
    march->to = to;
    return;
  }
  add_trace(reader, MJ_TRACE_MOVE, touched, touched->place, to);
  g_hash_table_insert(reader->marches, (MjPiece *)touched->unit,
                      GUINT_TO_POINTER(reader->turn.traces->len));
}

static void trace_unit(Reader *reader, const Touched *touched, MjDeedKind fate) {
  MjPlace place;
  if (!place_now(reader, touched, &place))
    return;
  /* The way that it came on to the table is not known. */
  gboolean moved = !touched->arrives && touched->status != MJ_STATUS_OFF_TABLE &&
                   has_moved(reader, touched, &place);
  gboolean runs =
      fate == MJ_DEED_FLIGHT || fate == MJ_DEED_FLED || touched->unit->status == MJ_STATUS_ROUTING;
  gboolean goes_back =
      has_gone_back(reader, touched) && mj_entry_harm(reader->entry) >= MJ_HARM_LIGHT;
  if (moved && runs)
    add_trace(reader, MJ_TRACE_FLIGHT, touched, touched->place, place);
  else if (moved && !goes_back && !mj_same(reader->entry->verb, "put"))
    trace_march(reader, touched, place);
  if (mj_deed_is_loss(fate) && touched->status != MJ_STATUS_OFF_TABLE)
    add_trace(reader, MJ_TRACE_LOSS, touched, place, place);
  else if (!runs && (goes_back || fate == MJ_DEED_RECOIL))
    add_trace(reader, MJ_TRACE_RECOIL, touched, goes_back ? touched->place : place, place);
}

/* Its means are MJ_NO_FIGHT unless the entry is a fight between two enemies, that took place. */
static Fight fight_of(const Reader *reader) {
  const MjEntry *entry = reader->entry;
  const MjOrderSpec *spec = mj_rules_order(reader->state->rules, entry->verb);
  if (!spec || !(spec->flags & MJ_ORDER_FIGHT))
    return (Fight){0};
  g_auto(GStrv) words = g_strsplit(entry->order, " ", 4);
  if (g_strv_length(words) < 3)
    return (Fight){0};
  Fight fight = {MJ_BY_OTHER_FIGHT,
                 {chronicle_touched(reader, words[1]), chronicle_touched(reader, words[2])}};
  if (!fight.units[0] || !fight.units[1] ||
      fight.units[0]->unit->side == fight.units[1]->unit->side)
    return (Fight){0};
  if (fight.units[0]->is_inactive && fight.units[1]->harm < MJ_HARM_LIGHT)
    return (Fight){0};
  if (id_has(entry->verb, SHOOTING))
    fight.means = MJ_BY_SHOT;
  else if (spec->flags & MJ_ORDER_MELEE || id_has(entry->verb, CLOSE_FIGHTING))
    fight.means = MJ_BY_MELEE;
  return fight;
}

/* In a melee's first round, it is the one that has moved in this turn. If both or neither have, it
 * is the first-named, so long as the bound is not the enemy's. */
static const Touched *find_charger(Reader *reader, const Fight *fight) {
  const MjPiece *a = fight->units[0]->unit;
  const MjPiece *b = fight->units[1]->unit;
  void *pair = GUINT_TO_POINTER(MIN(a->place, b->place) << 16 | MAX(a->place, b->place));
  int last_fought = GPOINTER_TO_INT(g_hash_table_lookup(reader->melees, pair));
  g_hash_table_insert(reader->melees, pair, GINT_TO_POINTER(reader->turn.number));
  if (last_fought && last_fought >= reader->turn.number - 1)
    return NULL;
  gboolean moved[] = {march_of(reader, fight->units[0]) != NULL,
                      march_of(reader, fight->units[1]) != NULL};
  if (moved[0] != moved[1])
    return fight->units[moved[1]];
  return mj_same(reader->entry->bound, b->side->id) ? NULL : fight->units[0];
}

static void trace_fight(Reader *reader, const Fight *fight) {
  MjPlace places[2];
  for (int i = 0; i < 2; i++) {
    const Touched *touched = fight->units[i];
    if (!place_now(reader, touched, &places[i]))
      return;
    if (touched->had_place &&
        (has_gone_back(reader, touched) || fate_of(reader, touched) == MJ_DEED_FLIGHT))
      places[i] = touched->place;
  }
  MjTrace trace = {fight->means == MJ_BY_SHOT ? MJ_TRACE_SHOT : MJ_TRACE_MELEE,
                   fight->units[0]->unit->place, fight->units[1]->unit->place, places[0],
                   places[1]};
  if (fight->means != MJ_BY_OTHER_FIGHT)
    g_array_append_val(reader->turn.traces, trace);
  MjTrace *march = fight->charger ? march_of(reader, fight->charger) : NULL;
  if (march)
    march->kind = MJ_TRACE_CHARGE;
}

static MjContact face_of(const MjEntry *entry, int position) {
  if (mj_words_have(entry->order, position ? "b.rear" : "a.rear"))
    return MJ_CONTACT_REAR;
  return mj_words_have(entry->order, position ? "b.flank" : "a.flank") ? MJ_CONTACT_FLANK
                                                                       : MJ_CONTACT_NONE;
}

static gboolean has_tally(const MjEntry *entry, const MjPiece *unit) {
  MJ_EACH (const MjTally, tally, entry->tallies)
    if (mj_same(tally->piece, unit->id))
      return TRUE;
  return FALSE;
}

static void remember_wound(const Reader *reader, MjDeed *deed) {
  const char *id = deed->subject.piece->id;
  Wound wound = {deed->doer, deed->entry, reader->turn.number, deed->face};
  const Wound *last = g_hash_table_lookup(reader->wounds, id);
  if (last && last->face == deed->face && last->doer.piece == deed->doer.piece &&
      !mj_deed_is_loss(deed->kind))
    deed->face = MJ_CONTACT_NONE;
  if (deed->kind > MJ_DEED_UNSEEN)
    g_hash_table_insert(reader->wounds, (char *)id, g_memdup2(&wound, sizeof wound));
}

/* A unit that is not one of the two is a fight's victim only if it fell with its fighter. */
static void add_blow(Reader *reader, const Fight *fight, const Touched *victim, MjDeedKind fate) {
  int position = victim->unit->side != fight->units[0]->unit->side;
  const Touched *doer = fight->units[!position];
  gboolean is_fighter = victim == fight->units[position];
  MjDeed *deed = add_deed_of_unit(reader, fate, victim);
  if (!is_fighter && (victim->harm < MJ_HARM_LOST || fight->units[position]->harm < MJ_HARM_LIGHT))
    return;
  /* A shooter's mishap is not its target's doing, unless that shot back. */
  if (position == 0 && fight->means == MJ_BY_SHOT && !has_tally(reader->entry, doer->unit))
    return;
  deed->doer = chronicle_actor(reader, doer->unit);
  deed->cause = (MjActor){0};
  deed->means = fight->means;
  deed->has_won = doer->wins;
  if (fight->charger)
    deed->charge = fight->charger == doer ? MJ_DOER_CHARGED : MJ_SUBJECT_CHARGED;
  if (!is_fighter)
    return;
  deed->face = fight->means == MJ_BY_MELEE && !deed->was_routing ? face_of(reader->entry, position)
                                                                 : MJ_CONTACT_NONE;
  remember_wound(reader, deed);
  double chance = mj_side_of(reader->state, doer->unit) ? -reader->chance : reader->chance;
  deed->chance = chance > 0 ? chance : 1;
  MJ_EACH_IN (const Touched, other, reader->touched)
    deed->is_crowded |= fate == MJ_DEED_RECOIL && other != victim &&
                        other->unit->side == victim->unit->side &&
                        fate_of(reader, other) == MJ_DEED_RECOIL;
}

/* A general who falls with the unit that he rode with falls only once. */
static void tell_general_from_escort(GArray *deeds, guint first) {
  const MjPiece *side = NULL;
  for (guint i = first; i < deeds->len; i++) {
    const MjDeed *deed = &g_array_index(deeds, MjDeed, i);
    if (mj_deed_is_loss(deed->kind) && mj_is_general_himself(deed->subject.piece))
      side = deed->subject.piece->side;
  }
  for (guint i = first; i < deeds->len; i++) {
    MjActor *subject = &g_array_index(deeds, MjDeed, i).subject;
    if (subject->piece->side == side && !mj_is_general_himself(subject->piece))
      subject->is_general = FALSE;
  }
}

static void read_fight(Reader *reader, Fight *fight) {
  if (fight->means == MJ_BY_MELEE)
    fight->charger = find_charger(reader, fight);
  reader->n_fights++;
  trace_fight(reader, fight);
  gboolean has_effect = FALSE;
  MJ_EACH_IN (const Touched, touched, reader->touched) {
    MjDeedKind fate = fate_of(reader, touched);
    gboolean is_fighter = touched == fight->units[0] || touched == fight->units[1];
    has_effect |= fate != MJ_DEED_STALEMATE;
    if (fate == MJ_DEED_STALEMATE || (!is_fighter && fate < MJ_DEED_ROUT) ||
        (fate == MJ_DEED_ROUT && !is_fighter && mj_get(touched->unit->command, MJ_ROUTED)))
      continue;
    add_blow(reader, fight, touched, fate);
  }
  if (!has_effect && mj_entry_harm(reader->entry) == MJ_HARM_NONE)
    add_blow(reader, fight, fight->units[fight->charger != fight->units[1]],
             reader->entry->throws->len ? MJ_DEED_STALEMATE : MJ_DEED_UNSEEN);
}

/* By whether it is much nearer to the middle of the enemy's army. */
static MjDeedKind kind_of_move(const Reader *reader, const Touched *touched) {
  const Mass *enemy = &reader->masses[!mj_side_of(reader->state, touched->unit)];
  MjPlace place;
  if (!has_moved(reader, touched, &place) || enemy->count < 1)
    return MJ_DEED_SHIFT;
  MjVec middle = {enemy->x / enemy->count, enemy->y / enemy->count};
  MjVec from = mj_point_of(touched->place);
  double gained = mj_apart(from, middle) - mj_apart(mj_point_of(place), middle);
  if (fabs(gained) <= 0.4 * mj_apart(from, mj_point_of(place)))
    return MJ_DEED_SHIFT;
  /* To go straight ahead past the enemy's middle is no retreat. */
  if (gained < 0 && mj_seen_from(touched->place, mj_point_of(place)).y > 0)
    return MJ_DEED_SHIFT;
  return gained > 0 ? MJ_DEED_ADVANCE : MJ_DEED_WITHDRAWAL;
}

/* MJ_DEED_STALEMATE for nothing. */
static MjDeedKind deed_outside_fight(const Reader *reader, const Touched *touched) {
  const MjOrderSpec *spec = mj_rules_order(reader->state->rules, reader->entry->verb);
  MjStatus status = touched->unit->status;
  MjDeedKind fate = fate_of(reader, touched);
  if (touched->status == MJ_STATUS_CAPTURED && status == MJ_STATUS_ELIMINATED &&
      touched->harm == MJ_HARM_LOST)
    return MJ_DEED_PRISONER_KILLED;
  if (fate == MJ_DEED_ROUT && mj_get(touched->unit->command, MJ_ROUTED))
    return MJ_DEED_STALEMATE;
  if (fate != MJ_DEED_STALEMATE)
    return fate == MJ_DEED_WORSTED ? MJ_DEED_BALK : fate;
  if (touched->arrives)
    return MJ_DEED_ARRIVAL;
  if (status == MJ_STATUS_ACTIVE && touched->status != status)
    return touched->status == MJ_STATUS_OFF_TABLE ? MJ_DEED_ARRIVAL : MJ_DEED_RETURN;
  if (touched->harm == MJ_HARM_GOOD && touched->damage < 0)
    return MJ_DEED_RALLY;
  if (touched->is_inactive)
    return MJ_DEED_BALK;
  MjPlace place;
  if (spec && spec->flags & MJ_ORDER_MOVE && status == MJ_STATUS_ACTIVE &&
      (!mj_field_in_play(reader->state) || has_moved(reader, touched, &place)))
    return kind_of_move(reader, touched);
  return MJ_DEED_STALEMATE;
}

static gboolean is_score(const Reader *reader, const MjPiece *piece, const MjChange *change) {
  const MjCounterSpec *counter =
      mj_rules_counter(reader->state->rules, piece->kind, change->counter);
  return piece->kind == MJ_PIECE_SIDE && counter && counter->flags & MJ_COUNTER_SCORE;
}

static void add_break(Reader *reader, const MjPiece *command) {
  MjDeed *deed = add_deed(reader, MJ_DEED_BREAK, command);
  deed->n_lost = mj_units_lost(command);
  MJ_EACH (const MjPiece, unit, command->units)
    deed->stays |= unit->status == MJ_STATUS_ACTIVE;
}

static void add_holding(Reader *reader, const MjPiece *objective, const MjPiece *holder) {
  MjDeed *deed = add_deed(reader, MJ_DEED_OBJECTIVE, objective);
  deed->doer = chronicle_actor(reader, holder);
  deed->is_at_close = mj_entry_find_line(reader->entry, MJ_LINE_VERDICT) != NULL;
}

/* first is the position of the entry's first deed. */
static void read_armies(Reader *reader, guint first) {
  const MjOrderSpec *spec = mj_rules_order(reader->state->rules, reader->entry->verb);
  const MjPiece *scorer = NULL;
  MJ_EACH_IN (const MjChange, change, reader->entry->changes) {
    const MjPiece *piece = change->added ? NULL : mj_find(reader->state, change->piece);
    if (!piece)
      continue;
    const MjPiece *holder = piece->kind == MJ_PIECE_OBJECTIVE && mj_change_is_to(change, MJ_HOLDER)
                                ? mj_find(reader->state, mj_value_to_word(change->to))
                                : NULL;
    if (piece->kind == MJ_PIECE_COMMAND && mj_change_is_to(change, MJ_ROUTED) && change->to.number)
      add_break(reader, piece);
    else if (holder && holder->kind == MJ_PIECE_SIDE)
      add_holding(reader, piece, holder);
    else if (is_score(reader, piece, change) && change->to.number > change->from.number)
      scorer = piece;
  }
  if (scorer && reader->turn.deeds->len == first && spec && reader->entry->title &&
      !(spec->flags & (MJ_ORDER_COMMON | MJ_ORDER_ADVANCES)))
    add_deed(reader, MJ_DEED_STROKE, scorer);
}

/* Only the entry's last loss is weighed, since to look at a command costs by its size. */
static void look_at_command(const Reader *reader, guint first) {
  for (guint i = reader->turn.deeds->len; i-- > first;) {
    MjDeed *deed = &g_array_index(reader->turn.deeds, MjDeed, i);
    if (!mj_deed_is_loss(deed->kind))
      continue;
    const MjPiece *command = mj_find(reader->state, deed->subject.piece->command->id);
    g_auto(MjLook) look = {0};
    mj_look_at(reader->state, command, &look);
    deed->n_lost = look.lost;
    deed->is_on_brink = look.breaks_at == look.lost + 1 && !mj_get(command, MJ_ROUTED);
    return;
  }
}

void chronicle_read_entry(Reader *reader) {
  guint first = reader->turn.deeds->len;
  read_outcomes(reader);
  read_damage(reader);
  MJ_EACH_IN (const Touched, touched, reader->touched)
    trace_unit(reader, touched, fate_of(reader, touched));
  Fight fight = fight_of(reader);
  if (fight.means != MJ_NO_FIGHT)
    read_fight(reader, &fight);
  else
    MJ_EACH_IN (const Touched, touched, reader->touched) {
      MjDeedKind kind = deed_outside_fight(reader, touched);
      if (kind != MJ_DEED_STALEMATE)
        add_deed_of_unit(reader, kind, touched);
    }
  tell_general_from_escort(reader->turn.deeds, first);
  look_at_command(reader, first);
  read_armies(reader, first);
}
