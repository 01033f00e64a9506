/* A player, and the order in which it thinks of things in a bound. */
#include "campaign/mj-campaign-rules.h"
#include "opponent/opponent-private.h"

const MjChoice mj_player_kinds[] = {
    {"random", N_("Random")}, {"simple", N_("Simple")}, {"best", N_("Best")}, {0}};

/* Salts for opponent_roll(), clear of those that are a unit's place. */
enum { SALT_OPTION = 1 << 24, SALT_PICK = 2 << 24 };

MjPlayer *mj_player_new(MjPlayerKind kind, const char *side, guint64 seed) {
  MjPlayer *player = g_new(MjPlayer, 1);
  *player =
      (MjPlayer){kind,
                 g_intern_string(side),
                 seed,
                 MJ_STEADY,
                 MJ_N_PLANS,
                 g_ptr_array_new(),
                 .tests = g_ptr_array_new(),
                 .heeded = g_ptr_array_new(),
                 .unheeded = g_ptr_array_new(),
                 .scores = mj_array_new(sizeof(double), NULL),
                 .exchanges = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                 .networks = opponent_networks_new()};
  return player;
}

MjPlayer *mj_player_of(const MjPiece *side) {
  if (!mj_has_opponent(side))
    return NULL;
  MjPlayer *player = mj_player_new(MJ_PLAYER_BEST, side->id, 0);
  player->character = mj_opponent_character(side);
  player->plan = mj_opponent_plan(side);
  MJ_EACH (const MjPiece, command, side->commands)
    if (!mj_is_opponents(side) && mj_is_opponents(command))
      mj_player_add_command(player, command->id);
  return player;
}

MjPlayer *mj_player_new_adviser(const MjState *state, const MjPiece *side) {
  MjPlayer *player = mj_player_new(MJ_PLAYER_BEST, side->id, 0);
  player->plan = mj_usual_plan(state, side);
  return player;
}

void mj_player_free(MjPlayer *player) {
  if (!player)
    return;
  g_ptr_array_unref(player->commands);
  g_clear_pointer(&player->rules, mj_rules_unref);
  mj_state_free(player->opening);
  g_ptr_array_unref(player->tests);
  g_ptr_array_unref(player->heeded);
  g_ptr_array_unref(player->unheeded);
  g_array_unref(player->scores);
  g_hash_table_unref(player->exchanges);
  g_hash_table_unref(player->networks);
  g_free(player);
}

void mj_player_share_sums(MjPlayer *player, MjSharedSums *shared) {
  player->shared = shared;
}

const char *mj_player_side(const MjPlayer *player) {
  return player->side;
}

void mj_player_set_character(MjPlayer *player, MjCharacter character) {
  player->character = character;
}

void mj_player_set_plan(MjPlayer *player, MjPlan plan) {
  player->plan = plan;
}

void mj_player_set_seed(MjPlayer *player, guint64 seed) {
  player->seed = seed;
}

void mj_player_add_command(MjPlayer *player, const char *command) {
  g_ptr_array_add(player->commands, (char *)g_intern_string(command));
}

MjPlan mj_player_plan(const MjPlayer *player, const MjState *state) {
  return player->plan < MJ_N_PLANS
             ? player->plan
             : mj_draw_plan(state, mj_find(state, player->side), player->character, player->seed);
}

void mj_advice_free(MjAdvice *advice) {
  if (!advice)
    return;
  g_clear_pointer(&advice->order, mj_order_free);
  g_free(advice->words);
  g_free(advice->reason);
  g_clear_pointer(&advice->notes, g_ptr_array_unref);
  g_free(advice);
}

const MjTactics *opponent_tactics(const MjLoadedRules *rules) {
  return rules->scenario->campaign ? &mj_campaign_tactics : mj_system_tactics(rules->system);
}

GPtrArray *mj_unused_rules(const MjLoadedRules *rules) {
  const MjTactics *tactics = opponent_tactics(rules);
  GPtrArray *unused = g_ptr_array_new();
  MJ_EACH (MjOrderSpec, spec, rules->orders)
    if (mj_words_have(tactics->unused, spec->verb) ||
        (tactics->leaves_out && tactics->leaves_out(rules, spec)))
      g_ptr_array_add(unused, (char *)spec->label);
  MJ_EACH (const MjRow, modifier, mj_rows(rules, MJ_MODIFIERS))
    if (!tactics->uses_modifier || !tactics->uses_modifier(modifier))
      g_ptr_array_add(unused, (char *)modifier->label);
  return unused;
}

gboolean opponent_has(const Mind *mind, const MjPiece *piece) {
  if (piece->side != mind->side)
    return FALSE;
  MJ_EACH (const char, id, mind->player->commands)
    if (piece->command && mj_same(id, piece->command->id))
      return TRUE;
  return mind->player->commands->len == 0;
}

int opponent_roll(const Mind *mind, guint salt, int range) {
  return mj_roll(mind->player->seed, (guint64)mj_now(mind->view) << 32 | salt, range);
}

static gboolean has(const MjSituation *situation, const MjPiece *piece) {
  return opponent_has((const Mind *)situation, piece);
}

static double merit_of(MjSituation *situation, MjOrder *fight) {
  if (situation->survey && situation->survey->rules->facts)
    situation->survey->rules->facts(situation->survey, fight);
  return opponent_merit((Mind *)situation, fight);
}

static gboolean has_caution(const MjTrial *trial) {
  return mj_entry_find_line(trial->entry, MJ_LINE_CAUTION) != NULL;
}

/* With no dice, so that it stops before the first throw. */
static MjTrial *try_unthrown(Mind *mind, MjOrder *order) {
  order->author = mind->side->id;
  if (!mj_order_is_allowed(order, mind->view))
    order->author = NULL;
  order->dice = mj_array_new(sizeof(MjAnswer), NULL);
  MjTrial *trial = mj_try_in(mind->view, order, MJ_TRY_WHOLE);
  g_clear_pointer(&order->dice, g_array_unref);
  return trial;
}

/* An objective that the field says nothing of stays with whoever had it. */
static void say_holders(const Mind *mind, MjOrder *order) {
  MJ_EACH (const MjPiece, objective, mind->view->objectives)
    if (!mj_get_word(objective, MJ_HOLDER) && mind->survey)
      mj_survey_say(order, mj_fact_key(objective->id), MJ_NOBODY);
}

gboolean opponent_choose_with_facts(Mind *mind, MjOrder *order, MjText *reason) {
  int last_turn = mind->view->rules->last_turn;
  gboolean advances = (order->spec->flags & MJ_ORDER_ADVANCES) != 0;
  gboolean may_end = advances && last_turn && mj_turn(mind->view) >= last_turn;
  if (mind->survey && (advances ? may_end : order->spec->facts[0].id != NULL))
    mj_suggest_facts(mind->view, order);
  if (may_end)
    say_holders(mind, order);
  return opponent_choose(mind, order, reason);
}

/* The title of an order that moves the game on tells of what follows it, and not of what to do. */
static MjText *words_for(const MjOrder *order, const MjTrial *trial) {
  gboolean ends_bound = FALSE;
  MJ_EACH_IN (const MjChange, change, trial->entry->changes)
    ends_bound |= mj_change_is_to(change, MJ_BOUNDS) || mj_change_is_to(change, MJ_FINISHED);
  if (ends_bound && order->spec->flags & MJ_ORDER_COMMON)
    return MJ_T("End the bound");
  /* An order that only sets bases down says where. */
  g_autoptr(GString) places = g_string_new(NULL);
  MJ_EACH_IN (const MjLine, line, trial->entry->lines)
    if (line->kind == MJ_LINE_ACTION && order->spec->flags & MJ_ORDER_COMMON &&
        !(order->spec->flags & MJ_ORDER_ADVANCES))
      mj_append_sentence(places, " ", mj_text_copy(line->text));
  if (places->len)
    return mj_text_label(places->str);
  return order->spec->flags & MJ_ORDER_ADVANCES || !trial->entry->title
             ? mj_text_label(order->spec->label)
             : mj_text_copy(trial->entry->title);
}

gboolean opponent_choose(Mind *mind, MjOrder *given, MjText *given_reason) {
  g_autoptr(MjOrder) order = given;
  g_autoptr(MjText) reason = given_reason;
  if (mind->tactics->complete)
    mind->tactics->complete(&mind->situation, order);
  g_autoptr(MjTrial) trial = try_unthrown(mind, order);
  MJ_EACH_IN (const MjOffer, offer, trial->offers) {
    if (offer->kind == MJ_OFFER_FIRST && offer->order && trial->breaches->len == 1)
      return opponent_choose_with_facts(mind, mj_order_copy(offer->order),
                                        MJ_T("That must come before it can act."));
  }
  /* With no field, only the players know who holds an objective at the end. */
  gboolean may_ask = order->spec->flags & MJ_ORDER_ADVANCES && !mind->survey;
  if (trial->status == MJ_TRIAL_REFUSED || (trial->status == MJ_TRIAL_WANTS_FACT && !may_ask) ||
      trial->breaches->len || (order->spec->flags & MJ_ORDER_MOVE && has_caution(trial)))
    return FALSE;
  if (mind->explains)
    mind->words = words_for(order, trial);
  mind->order = g_steal_pointer(&order);
  mind->reason = g_steal_pointer(&reason);
  return TRUE;
}

/* The position of the proposal that this kind of player prefers, or -1. */
static int preferred(const Mind *mind) {
  const GArray *proposals = mind->situation.proposals;
  MjPlayerKind kind = mind->player->kind;
  guint turn = (guint)mind->view->n_entries;
  gboolean takes_options = kind == MJ_PLAYER_BEST ||
                           (kind == MJ_PLAYER_RANDOM && opponent_roll(mind, SALT_OPTION + turn, 2));
  double most = -G_MAXDOUBLE;
  int best = -1;
  MJ_EACH_IN (const MjProposal, proposal, proposals) {
    double merit = kind == MJ_PLAYER_RANDOM
                       ? 1 + opponent_roll(mind, SALT_PICK + turn * 64 + proposal_index, 1000)
                       : proposal->merit;
    if (merit > most &&
        (!(proposal->flags & MJ_PROPOSAL_OPTIONAL) || (takes_options && merit > 0))) {
      most = merit;
      best = (int)proposal_index;
    }
  }
  return best;
}

static gboolean choose_proposal(Mind *mind, void (*propose)(MjSituation *situation)) {
  GArray *proposals = mind->situation.proposals;
  if (!propose)
    return FALSE;
  propose(&mind->situation);
  for (int index = preferred(mind); index >= 0 && !mind->order; index = preferred(mind)) {
    MjProposal *proposal = &g_array_index(proposals, MjProposal, index);
    if (opponent_choose_with_facts(mind, g_steal_pointer(&proposal->order),
                                   g_steal_pointer(&proposal->reason)))
      mind->waits = (proposal->flags & MJ_PROPOSAL_WAITS) != 0;
    g_array_remove_index(proposals, (guint)index);
  }
  g_array_set_size(proposals, 0);
  return mind->order != NULL;
}

/* Where no side has the bound, the board says what comes next. */
static void propose_usual_ending(MjSituation *situation) {
  g_autoptr(MjBoard) board = mj_bound(situation->state) ? NULL : mj_board_new(situation->state);
  for (guint i = 0; board && i < board->offers->len; i++) {
    const MjOffer *offer = &g_array_index(board->offers, MjOffer, i);
    if (offer->kind != MJ_OFFER_DEFAULT || !offer->order)
      continue;
    MjProposal usual = {mj_order_copy(offer->order), MJ_T("That is what the rules call for."), 1};
    g_array_append_val(situation->proposals, usual);
  }
  mj_propose(situation, 0, 0, MJ_T("It has done all that it means to."), "next bound");
}

static gboolean has_begun_fighting(const Mind *mind) {
  MJ_EACH (const MjPiece, unit, mind->side->units)
    if (mj_has_fought(mind->view, unit) ||
        (mind->tactics->has_shot && mind->tactics->has_shot(mind->view, unit)))
      return TRUE;
  return FALSE;
}

static gboolean choose_move(Mind *mind) {
  return (mind->player->kind == MJ_PLAYER_BEST ? opponent_choose_best_move
                                               : opponent_choose_plain_move)(mind);
}

/* Moves come before fights. Once those have begun, the units that chose to stand are not thought
 * about again until the last is over. */
static gboolean choose_action(Mind *mind) {
  if (!mind->survey)
    return choose_proposal(mind, mind->tactics->after_moves) || opponent_choose_listed_melee(mind);
  int move_step = mind->move ? mj_step_index(mind->view, mind->move->step) : -1;
  gboolean fires_early =
      move_step > 0 && !mind->tactics->melee &&
      mj_step_index(mind->view, mj_get_word(mind->view->game, MJ_STEP)) < move_step;
  if (fires_early && opponent_choose_fight(mind, move_step))
    return TRUE;
  /* Where a failure may end the bound, the fights are what it can least afford to lose. */
  gboolean moves_first =
      fires_early || !(mind->tactics->moves_or_fights || has_begun_fighting(mind));
  return (moves_first && choose_move(mind)) || choose_proposal(mind, mind->tactics->after_moves) ||
         opponent_choose_fight(mind, G_MAXINT) || (!moves_first && choose_move(mind));
}

static void forget_choice(Mind *mind) {
  g_clear_pointer(&mind->order, mj_order_free);
  g_clear_pointer(&mind->words, mj_text_free);
  g_clear_pointer(&mind->reason, mj_text_free);
}

/* An order that belongs to another step waits for the tests that belong to this one. */
static void put_test_before(Mind *mind) {
  const char *step = mind->order->spec->step;
  if (!mind->tactics->offers_test || !step || mj_at_step(mind->view, step))
    return;
  MjOrder *order = g_steal_pointer(&mind->order);
  MjText *words = g_steal_pointer(&mind->words);
  MjText *reason = g_steal_pointer(&mind->reason);
  if (opponent_choose_test(mind, TEST_END_OF_STEP)) {
    mj_order_free(order);
    mj_text_free(words);
    mj_text_free(reason);
    return;
  }
  mind->order = order;
  mind->words = words;
  mind->reason = reason;
}

static gboolean choose_test_or_action(Mind *mind) {
  if (opponent_choose_test(mind, TEST_FIRST))
    return TRUE;
  if (!choose_action(mind))
    return opponent_choose_test(mind, TEST_END_OF_BOUND);
  put_test_before(mind);
  return TRUE;
}

/* Returns whether it has come to the end of its own bound. */
static gboolean think(Mind *mind) {
  const MjTactics *tactics = mind->tactics;
  const MjPiece *mover = mj_bound(mind->view);
  if (mj_is_finished(mind->view) || opponent_choose_deployment(mind) ||
      choose_proposal(mind, tactics->prepare) || mind->situation.must_wait)
    return FALSE;
  if (mover == mind->enemy) {
    if (mind->survey)
      opponent_choose_answer(mind);
    return FALSE;
  }
  gboolean is_done = !mover || !choose_test_or_action(mind);
  if (is_done && mind->situation.has_whole_side)
    choose_proposal(mind, tactics->finish ? tactics->finish : propose_usual_ending);
  if (!mover || !mind->order || tactics->prepare != opponent_propose_offers ||
      !opponent_skips_offers(mind, mind->order))
    return mover && is_done;
  forget_choice(mind);
  opponent_choose(mind, mj_order_about(mind->view->rules, "next", NULL),
                  MJ_T("Something is due in a later step."));
  return FALSE;
}

static char *sentence(const MjText *text) {
  g_autofree char *words = mj_text_to_string(text);
  return g_str_has_suffix(words, ".") ? g_steal_pointer(&words) : g_strconcat(words, ".", NULL);
}

static void explain(Mind *mind, MjAdvice *advice) {
  if (advice->ends_bound) {
    opponent_add_notes(mind, advice->notes);
    /* With no field, the player has the notes to carry out first. */
    advice->waits |= !mind->survey && !mind->view->rules->scenario->campaign;
  }
  if (!advice->order) {
    advice->reason = g_strdup(mj_is_finished(mind->view) ? _("The game is over.")
                                                         : _("It has nothing to do for now."));
    return;
  }
  advice->words = sentence(mind->words);
  advice->reason = sentence(mind->reason);
  advice->order->remark = g_strconcat(advice->words, " ", advice->reason, NULL);
}

static void take_rules(Mind *mind) {
  MjPlayer *player = mind->player;
  MjLoadedRules *rules = mind->view->rules;
  if (player->rules == rules && g_hash_table_size(player->exchanges) < MOST_SUMS)
    return;
  g_hash_table_remove_all(player->exchanges);
  g_hash_table_remove_all(player->networks);
  g_clear_pointer(&player->rules, mj_rules_unref);
  player->rules = mj_rules_ref(rules);
  player->tactics = *opponent_tactics(rules);
  g_ptr_array_set_size(player->tests, 0);
  MJ_EACH (MjOrderSpec, spec, rules->orders)
    if (player->tactics.offers_test && player->tactics.offers_test(rules, spec))
      g_ptr_array_add(player->tests, spec);
  opponent_sort_counters(player);
  g_array_set_size(player->scores, 0);
  g_clear_pointer(&player->opening, mj_state_free);
  if (player->tactics.prepare)
    return;
  player->tactics.prepare = opponent_propose_offers;
  opponent_probe(mind);
}

static const MjOrderSpec *order_flagged(const MjLoadedRules *rules, MjOrderFlags flag) {
  MJ_EACH (const MjOrderSpec, spec, rules->orders)
    if (spec->flags & flag)
      return spec;
  return NULL;
}

MjAdvice *opponent_advise(MjPlayer *player, MjState *view, gboolean explains,
                          GCancellable *cancellable) {
  const MjPiece *side = mj_find(view, player->side);
  g_autoptr(MjSurvey) survey = mj_field_in_play(view) ? mj_survey_new(view) : NULL;
  g_autoptr(GArray) proposals = mj_array_new(sizeof(MjProposal), MJ_FREE_FUNC(mj_proposal_clear));
  g_autofree guint64 *likenesses = g_new0(guint64, view->pieces->len);
  g_autofree double *worths = g_new0(double, view->pieces->len);
  Mind mind = {{view, survey, side, player->commands->len == 0, player->kind == MJ_PLAYER_BEST,
                mj_player_plan(player, view), player->character, .proposals = proposals, .has = has,
                .merit_of = merit_of, .use_of_moves = opponent_use_of_moves,
                .use_of_charges = opponent_use_of_charges},
               player,
               view,
               survey,
               &player->tactics,
               side,
               mj_enemy_side(view, side),
               order_flagged(view->rules, MJ_ORDER_MOVE),
               order_flagged(view->rules, MJ_ORDER_MELEE),
               explains,
               cancellable,
               likenesses,
               worths};
  take_rules(&mind);
  MjAdvice *advice = g_new0(MjAdvice, 1);
  advice->ends_bound = think(&mind);
  advice->order = mind.order;
  advice->waits = mind.waits;
  advice->notes = MJ_LIST_OF(g_free);
  if (explains)
    explain(&mind, advice);
  g_free(mind.outlook);
  mj_text_free(mind.words);
  mj_text_free(mind.reason);
  return advice;
}

MjState *opponent_view(const MjState *state, const char *side) {
  MjState *view = mj_state_copy(state, MJ_TRIAL_SEED);
  mj_state_make_view(view, side);
  return view;
}

MjAdvice *mj_player_advise(MjPlayer *player, const MjState *state, GCancellable *cancellable,
                           GError **error) {
  g_autoptr(MjState) view = opponent_view(state, player->side);
  g_autoptr(MjAdvice) advice = opponent_advise(player, view, TRUE, cancellable);
  return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL : g_steal_pointer(&advice);
}
