#include "engine/run/mj-opponent-order.h"

#include "engine/run/mj-deploy-order.h"

#include "engine/state/opponent-keys.def"

enum { MOST_WEIGHT = 99 };

/* Keeps the plan's draw apart from the battle's dice, which come from the same seed. */
#define PLAN_STREAM G_GUINT64_CONSTANT(0x706c616e73)

const MjChoice mj_plans[] = {{"attack", N_("Attack all along the line")},
                             {"hold", N_("Hold and shoot")},
                             {"refuse-left", N_("Refuse the left flank")},
                             {"refuse-right", N_("Refuse the right flank")},
                             {"strike-left", N_("Strike with the left wing")},
                             {"strike-right", N_("Strike with the right wing")},
                             {"objective", N_("Go for the objective")},
                             {0}};

const MjChoice mj_characters[] = {{"cautious", N_("Cautious")},
                                  {"steady", N_("Steady")},
                                  {"bold", N_("Bold")},
                                  {"rash", N_("Rash")},
                                  {0}};

/* By MjPlan. */
static const MjVariable *const WEIGHTS[] = {WEIGHT_ATTACK,   WEIGHT_HOLD,   WEIGHT_REFUSE,
                                            WEIGHT_REFUSE,   WEIGHT_STRIKE, WEIGHT_STRIKE,
                                            WEIGHT_OBJECTIVE};

static gboolean has_weights(const MjState *state G_GNUC_UNUSED, const MjPiece *side) {
  for (int plan = 0; plan < MJ_N_PLANS; plan++)
    if (mj_get(side, WEIGHTS[plan]) > 0)
      return TRUE;
  return FALSE;
}

gboolean mj_is_plan_weight(const char *counter) {
  for (int plan = 0; plan < MJ_N_PLANS; plan++)
    if (mj_same(counter, MJ_ID(WEIGHTS[plan])))
      return TRUE;
  return FALSE;
}

static int weight_of(const MjState *state, const MjPiece *side, MjCharacter character, int plan) {
  /* A plan that has a left and a right shares its weight between them. */
  static const int LEANINGS[][MJ_N_PLANS] = {
      [MJ_CAUTIOUS] = {2, 6, 3, 3, 1, 1, 4},
      [MJ_STEADY] = {4, 4, 2, 2, 2, 2, 4},
      [MJ_BOLD] = {6, 2, 1, 1, 3, 3, 4},
      [MJ_RASH] = {8, 1, 1, 1, 3, 3, 4},
  };
  int given = has_weights(state, side) ? CLAMP(mj_get(side, WEIGHTS[plan]), 0, MOST_WEIGHT) : 1;
  return plan == MJ_PLAN_OBJECTIVE && state->objectives->len == 0
             ? 0
             : given * LEANINGS[character][plan];
}

MjPlan mj_draw_plan(const MjState *state, const MjPiece *side, MjCharacter character,
                    guint64 seed) {
  int total = 0;
  for (int plan = 0; plan < MJ_N_PLANS; plan++)
    total += weight_of(state, side, character, plan);
  if (total == 0)
    return MJ_PLAN_ATTACK;
  int drawn = mj_roll(seed ^ PLAN_STREAM, side->place, total);
  int plan = 0;
  while ((drawn -= weight_of(state, side, character, plan)) >= 0)
    plan++;
  return (MjPlan)plan;
}

MjPlan mj_usual_plan(const MjState *state, const MjPiece *side) {
  int usual = MJ_PLAN_ATTACK;
  for (int plan = 0; plan < MJ_N_PLANS; plan++)
    if (weight_of(state, side, MJ_STEADY, plan) > weight_of(state, side, MJ_STEADY, usual))
      usual = plan;
  return (MjPlan)usual;
}

static int position_of(const MjChoice *choices, const char *id, int otherwise) {
  for (int i = 0; choices[i].id; i++)
    if (mj_same(choices[i].id, id))
      return i;
  return otherwise;
}

gboolean mj_is_opponents(const MjPiece *piece) {
  return (piece->side && mj_get(piece->side, OPPONENT_HAS)) ||
         (piece->command && mj_get(piece->command, OPPONENT_HAS));
}

gboolean mj_has_opponent(const MjPiece *side) {
  MJ_EACH (const MjPiece, command, side->commands)
    if (mj_is_opponents(command))
      return TRUE;
  return mj_is_opponents(side);
}

MjCharacter mj_opponent_character(const MjPiece *side) {
  return (MjCharacter)position_of(mj_characters, mj_get_word(side, OPPONENT_CHARACTER), MJ_STEADY);
}

MjPlan mj_opponent_plan(const MjPiece *side) {
  return (MjPlan)position_of(mj_plans, mj_get_word(side, OPPONENT_PLAN), MJ_N_PLANS);
}

/* A side whose every command it has is wholly its own, and so is any that joins later. */
static void hand_over(MjRun *run, const MjPiece *piece, gboolean takes) {
  const MjPiece *side = piece->side;
  gboolean had_all = mj_get(side, OPPONENT_HAS);
  gboolean has_all = piece != side || takes;
  MJ_EACH (const MjPiece, command, side->commands) {
    gboolean has =
        piece == side || piece == command ? takes : had_all || mj_get(command, OPPONENT_HAS);
    mj_set(run, command, OPPONENT_HAS, has);
    has_all &= has;
  }
  mj_set(run, side, OPPONENT_HAS, has_all);
}

/* It keeps its plan when it is given more commands, or is given the side again. */
static void seal_plan(MjRun *run, const MjPiece *side) {
  const char *given = mj_fact_word(run, FACT_PLAN);
  if (!given && mj_is_sealed(side, PLAN_SECRET))
    return;
  int drawn = mj_draw_plan(run->state, side, mj_opponent_character(side), run->state->seed);
  const MjChoice *plan = &mj_plans[position_of(mj_plans, given, drawn)];
  mj_say(run, MJ_LINE_REASON, MJ_T("Its plan is sealed until the game ends."));
  mj_secret_begin(run, side, PLAN_SECRET, NULL);
  mj_set_word(run, side, OPPONENT_PLAN, plan->id);
  mj_say(run, MJ_LINE_EVENT, MJ_T("The sealed plan: %s.", plan->label));
  mj_secret_end(run);
}

static void opponent(MjRun *run) {
  const MjPiece *piece = mj_fact_piece(run, MJ_FACT_OF_PIECE);
  if (piece->kind != MJ_PIECE_SIDE && piece->kind != MJ_PIECE_COMMAND) {
    mj_refuse(run, MJ_T("Montjoy plays a side or a command, and %s is neither.", piece->id));
    return;
  }
  if (mj_fact_flag(run, FACT_OFF)) {
    if (!(piece == piece->side ? mj_has_opponent(piece) : mj_is_opponents(piece)))
      mj_refuse(run, MJ_T("Montjoy is not playing %s.", mj_name(piece)));
    mj_title(run, MJ_T("Montjoy gives back %s", mj_name(piece)));
    hand_over(run, piece, FALSE);
    return;
  }
  const char *character = mj_fact_word(run, FACT_CHARACTER);
  mj_title(run, MJ_T("Montjoy plays %s", mj_name(piece)));
  hand_over(run, piece, TRUE);
  if (character)
    mj_set_word(run, piece->side, OPPONENT_CHARACTER, character);
  mj_say(run, MJ_LINE_REASON,
         MJ_T("Its character: %s.", mj_characters[mj_opponent_character(piece->side)].label));
  seal_plan(run, piece->side);
}

void mj_peek_at_plans(MjRun *run) {
  MJ_EACH (const MjPiece, side, run->state->sides)
    if (mj_opponent_plan(side) < MJ_N_PLANS)
      mj_aside(run, MJ_T("The sealed plan: %s.", mj_plans[mj_opponent_plan(side)].label));
}

MjOrder *mj_opponent_order(const MjState *state, const MjPiece *piece, MjCharacter character) {
  const MjOrderSpec *spec = mj_rules_order(state->rules, MJ_OPPONENT_VERB);
  if (spec->rule != opponent)
    return NULL;
  MjOrder *order = mj_order_about(state->rules, MJ_OPPONENT_VERB, piece->id);
  if (character != mj_opponent_character(piece->side))
    mj_order_set(order, FACT_CHARACTER, mj_characters[character].id);
  return order;
}

/* The window has controls of its own for it. */
static gboolean never(const MjState *state G_GNUC_UNUSED) {
  return FALSE;
}

static gboolean suits_opponent(const MjState *state G_GNUC_UNUSED, const MjPiece *piece) {
  return piece->kind == MJ_PIECE_SIDE || piece->kind == MJ_PIECE_COMMAND;
}

static const MjOrderSpec ORDER = {
    MJ_OPPONENT_VERB,
    N_("Have Montjoy play"),
    N_("Give a side or a command to Montjoy, or take it back."),
    opponent,
    (const MjFactSpec[]){
        {"piece", N_("Side or command"), MJ_FACT_PIECE, MJ_FACT_NAME, .suits = suits_opponent},
        {"character", N_("Character"), MJ_FACT_CHOICE, .choices = mj_characters},
        {"plan", N_("Plan"), MJ_FACT_CHOICE, MJ_FACT_SECRET | MJ_FACT_RARE, .choices = mj_plans},
        {"off", N_("Take it back")},
        {0}},
    .flags = MJ_ORDER_COMMON,
    .applies = never};

void mj_declare_opponent(MjLoadedRules *rules) {
  static const MjPlan PLANS[] = {MJ_PLAN_ATTACK, MJ_PLAN_HOLD, MJ_PLAN_REFUSE_LEFT,
                                 MJ_PLAN_STRIKE_LEFT, MJ_PLAN_OBJECTIVE};
  static const char *const LABELS[] = {
      N_("Weight of attacking"), N_("Weight of holding"), N_("Weight of refusing a flank"),
      N_("Weight of striking with a wing"), N_("Weight of going for the objective")};
  for (gsize i = 0; i < G_N_ELEMENTS(PLANS); i++)
    mj_declare_counter(rules, &(MjCounterSpec){WEIGHTS[PLANS[i]], LABELS[i], MJ_PIECE_SIDE,
                                               .flags = MJ_COUNTER_TRAIT | MJ_COUNTER_SET_UP,
                                               .max = MOST_WEIGHT, .has = has_weights});
  if (!mj_rules_order(rules, MJ_OPPONENT_VERB))
    mj_declare_order(rules, &ORDER);
  mj_declare_deploy(rules);
}
