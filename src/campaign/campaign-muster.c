/* Drawing up a battle: reserves, who is fielded, terrain and defences; and where its file is. */
#include "campaign/campaign-private.h"
#include "rules/shared/mj-contest.h"

void campaign_gather(const MjState *state, MjClash *clash) {
  g_autoptr(GPtrArray) forces = mj_square_forces(state, clash->square);
  clash->forces = mj_clash_list_of_pieces(forces);
}

/* A force helps in one battle a turn, and not while it faces an enemy of its own. */
static gboolean may_join(const MjState *state, const MjClash *clash, const MjPiece *force) {
  const MjSquare *square = mj_force_square(state, force);
  if (!square || !mj_force_strength(force) ||
      mj_square_distance(mj_campaign_of(state), square, clash->square) != 1 ||
      campaign_is_in(state, mj_enemy_side(state, force), square))
    return FALSE;
  for (int number = 1; number <= mj_n_clashes(state); number++) {
    MjClash other = mj_clash(state, number);
    if (other.turn == clash->turn &&
        (mj_clash_list_has(other.forces, force) || mj_clash_list_has(other.reserves, force)))
      return FALSE;
  }
  return TRUE;
}

static GPtrArray *list_neighbours(const MjState *state, const MjClash *clash) {
  GPtrArray *neighbours = g_ptr_array_new();
  MJ_EACH (MjPiece, force, state->commands)
    if (mj_campaign_of(state)->reserves && may_join(state, clash, force))
      g_ptr_array_add(neighbours, force);
  return neighbours;
}

static void call_reserves(MjRun *run, MjClash *clash, const GPtrArray *neighbours) {
  g_autoptr(GPtrArray) reserves = g_ptr_array_new();
  MJ_EACH (MjPiece, force, neighbours)
    if (campaign_activate(run, force, force_index > 0)) {
      g_ptr_array_add(reserves, force);
      mj_outcome(run, force, "joins", MJ_HARM_GOOD, MJ_T("%s joins as a reserve", mj_name(force)));
    } else {
      mj_outcome(run, force, "stays", MJ_HARM_LIGHT, MJ_T("%s does not come", mj_name(force)));
    }
  clash->reserves = mj_clash_list_of_pieces(reserves);
}

/* The units that a side brings, as they are whittled down. */
typedef struct {
  GPtrArray *fielded, *absent; /* MjPiece */
  const MjFact *chosen;        /* those that their owner would rather leave out */
} Muster;

static gboolean is_last_of_force(const Muster *muster, const MjPiece *unit) {
  MJ_EACH (const MjPiece, other, muster->fielded)
    if (other != unit && other->command == unit->command)
      return FALSE;
  return TRUE;
}

/* Neither a general, his own stand nor a camp is a unit that can be spared. */
static gboolean is_troops(const MjPiece *unit) {
  return !mj_get(unit, MJ_GENERAL) && !mj_has_trait(unit, TRAIT_GENERAL) &&
         !mj_has_trait(unit, TRAIT_CAMP) && !mj_has_trait(unit, TRAIT_FOLLOWERS);
}

/* One of a force, or else of a type, and never the last of its force: the first that its owner has
 * chosen, or failing that the last listed. */
static void leave_out(Muster *muster, const MjPiece *force, const char *type) {
  MjPiece *found = NULL;
  for (guint i = muster->fielded->len; i-- > 0 && (!found || muster->chosen);) {
    MjPiece *unit = muster->fielded->pdata[i];
    if ((force ? unit->command == force : mj_same(unit->type, type)) &&
        (!found || mj_fact_lists(muster->chosen, unit)) && is_troops(unit) &&
        !is_last_of_force(muster, unit))
      found = unit;
  }
  if (found && g_ptr_array_remove(muster->fielded, found))
    g_ptr_array_add(muster->absent, found);
}

static gboolean baggage_has_left(const MjPiece *side) {
  MJ_EACH (const MjPiece, force, side->commands)
    if (mj_get(force, MJ_BAGGAGE) && mj_force_fate(force) == MJ_FATE_ARRIVED)
      return TRUE;
  return FALSE;
}

static void field_side(MjRun *run, const MjClash *clash, const MjPiece *side, GPtrArray *units) {
  g_autoptr(GPtrArray) fielded = g_ptr_array_new();
  g_autoptr(GPtrArray) absent = g_ptr_array_new();
  Muster muster = {fielded, absent, mj_order_fact(run->order, FACT_OMIT)};
  MJ_EACH (MjPiece, unit, side->units)
    if (!mj_is_lost(unit) && (mj_clash_list_has(clash->forces, unit->command) ||
                              mj_clash_list_has(clash->reserves, unit->command)))
      g_ptr_array_add(fielded, unit);
  if (baggage_has_left(side))
    MJ_EACH (const char, type, mj_campaign_of(run->state)->supplied)
      leave_out(&muster, NULL, type);
  MJ_EACH (const MjPiece, force, side->commands)
    for (int i = 0; i < MIN(mj_get(force, MJ_WORN), (int)force->units->len); i++)
      leave_out(&muster, force, NULL);
  if (absent->len) {
    mj_fact_word(run, FACT_OMIT); /* it only matters now */
    mj_say(run, MJ_LINE_ACTION,
           MJ_T("The %s side leaves out %s.", mj_name(side), mj_list(run, absent)));
  }
  g_ptr_array_extend(units, fielded, NULL, NULL);
}

static void dice_for_terrain(MjRun *run, MjClash *clash) {
  const MjTerrain *terrain = clash->square->terrain;
  MjValue faces[MJ_MAX_TERRAIN_PIECES];
  g_autoptr(GString) labels = g_string_new(NULL);
  for (int i = 0; i < terrain->n_pieces; i++) {
    const MjDie die = {(int)terrain->faces->len, .together = i > 0};
    int face = die.sides > 1 ? mj_throw(run, &die, MJ_T("Terrain piece %d", i + 1)) : 1;
    faces[i] = (MjValue){.number = face};
    mj_append_part(labels, "\t", terrain->faces->pdata[face - 1]);
  }
  clash->terrain = mj_clash_list(faces, (guint)terrain->n_pieces);
  if (labels->len)
    mj_say(run, MJ_LINE_ACTION, MJ_T("Terrain: %s.", labels->str));
}

static void dice_for_defences(MjRun *run, MjClash *clash) {
  const MjState *state = run->state;
  if (!mj_campaign_of(state)->defences || !mj_get(state->game, campaign_draw_mark(clash->square)))
    return;
  MJ_EACH (const MjPiece, side, state->sides) {
    int count = mj_throw(run, &(MjDie){6, mj_average_faces, .together = side_index > 0},
                         MJ_T("%s stakes and pavises", mj_name(side)));
    clash->defences[side_index] = count;
    mj_say(run, MJ_LINE_ACTION, MJ_T("%s stakes and pavises: %d.", mj_name(side), count));
  }
}

static void draw_up(MjRun *run, MjClash *clash) {
  g_autoptr(GPtrArray) neighbours = list_neighbours(run->state, clash);
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  call_reserves(run, clash, neighbours);
  MJ_EACH (const MjPiece, side, run->state->sides)
    field_side(run, clash, side, units);
  clash->units = mj_clash_list_of_pieces(units);
  dice_for_terrain(run, clash);
  dice_for_defences(run, clash);
  clash->stage = MJ_STAGE_DRAWN_UP;
}

static void prepare(MjRun *run) {
  MjClash clash;
  if (!campaign_named_clash(run, &clash))
    return;
  mj_title(run, MJ_T("Battle %d at %s is drawn up", clash.number, mj_square_name(clash.square)));
  if (clash.stage != MJ_STAGE_DUE)
    mj_refuse(run, MJ_T("Battle %d has been drawn up already.", clash.number));
  draw_up(run, &clash);
  campaign_put_clash(run, &clash);
}

static void fight(MjRun *run) {
  MjClash clash;
  if (!campaign_named_clash(run, &clash))
    return;
  mj_title(run, MJ_T("Battle %d at %s begins", clash.number, mj_square_name(clash.square)));
  if (mj_clash_has_result(&clash))
    mj_refuse(run, MJ_T("Battle %d has its result.", clash.number));
  else if (clash.file)
    mj_breach(run, MJ_T("Battle %d has begun already, in %s.", clash.number, clash.file));
  if (clash.stage == MJ_STAGE_DUE)
    draw_up(run, &clash);
  clash.file = g_intern_string(mj_order_word(run->order, MJ_FACT_OF_FILE));
  campaign_put_clash(run, &clash);
}

static void locate(MjRun *run) {
  MjClash clash;
  if (!campaign_named_clash(run, &clash))
    return;
  mj_title(run, MJ_T("Battle %d is found again", clash.number));
  if (!clash.units)
    mj_refuse(run, MJ_T("Battle %d has never had a file.", clash.number));
  clash.file = g_intern_string(mj_fact_word(run, MJ_FACT_OF_FILE));
  campaign_put_clash(run, &clash);
}

#define OMIT_FACT                                                                                  \
  { "omit", N_("Leave out first"), .kind = MJ_FACT_UNITS }

static const MjOrderSpec ORDERS[] = {
    {"prepare", N_("Draw up the battle"), N_("Throw for reserves, terrain and defences."), prepare,
     (const MjFactSpec[]){CLASH_FACT, OMIT_FACT, {0}}, .applies = never},
    {"fight", N_("Fight the battle"),
     N_("Begin the battle in a file of its own, drawing it up first if need be."), fight,
     (const MjFactSpec[]){
         CLASH_FACT, OMIT_FACT, {"file", N_("File"), MJ_FACT_TEXT, .flags = MJ_FACT_LATE}, {0}},
     .applies = never},
    {"locate", N_("Find a battle"), N_("Say where a battle’s file has gone."), locate,
     (const MjFactSpec[]){
         {"battle", N_("Battle"), MJ_FACT_NUMBER, MJ_FACT_NAME, .min = 1, .max = MJ_MAX_FIGURE},
         {"file", N_("File"), MJ_FACT_TEXT, .flags = MJ_FACT_NAME},
         {0}},
     .flags = MJ_ORDER_ANY_TIME, .applies = never},
};

void campaign_declare_muster(MjLoadedRules *rules) {
  MJ_DECLARE_ALL(order, rules, ORDERS);
  campaign_declare_table(rules);
}
