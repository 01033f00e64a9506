/* An umpire who does not say where the troops go is no slower with a field than without.
 *
 * A hidden battle stands for the real table. Its troops wheel and advance by measure, so its field
 * knows each fight's true facts. The umpire enters those fights at the calculator, and makes as
 * many inputs as it takes for each to have the result that it had on the table. */
#include "engine/ground/mj-suggest.h"
#include "engine/log/mj-entry-text.h"
#include "support/form-helpers.h"

enum { MOST_BOUNDS = 120, MOST_FIGHTS = 40, MOVES_A_BOUND = 4 };

typedef struct {
  MjForm *form;
  gboolean logs_pips; /* he says who has moved, but not where to */
  guint inputs;
} Umpire;

typedef struct {
  MjBattle *table;
  GRand *rand;
  Umpire umpires[4]; /* in pairs: with no field, and then with one */
  guint fights;
} Game;

static const MjDraftView *view_of(const Umpire *umpire) {
  return mj_draft_view(mj_form_draft(umpire->form));
}

static void send(Umpire *umpire, MjInput input) {
  mj_draft_input(mj_form_draft(umpire->form), &input);
  umpire->inputs++;
}

/* Overlaps and supports may be given as a number or by name. */
static gboolean says_the_same(const MjFactSpec *fact, const MjOrder *one, const MjOrder *other) {
  const MjFact *a = mj_order_given(one, fact);
  const MjFact *b = mj_order_given(other, fact);
  if (fact->kind == MJ_FACT_FLAG || fact->kind == MJ_FACT_COUNT)
    return (a ? a->number : 0) == (b ? b->number : 0);
  return g_strcmp0(a ? a->value : NULL, b ? b->value : NULL) == 0;
}

/* Each fact that counts and is wrong is one input, and may make the rule ask for others. happened
 * is NULL until the dice are in. */
static void put_facts_right(Umpire *umpire, const MjOrder *truth, const MjTrial *happened) {
  for (gboolean again = TRUE; again;) {
    again = FALSE;
    for (const MjFactSpec *fact = truth->spec->facts; fact->id && !again; fact++) {
      gboolean counts = mj_trial_question(view_of(umpire)->trial, fact->id) ||
                        (happened && mj_trial_question(happened, fact->id));
      if (!counts || says_the_same(fact, truth, view_of(umpire)->order))
        continue;
      send(umpire, (MjInput){MJ_INPUT_FACT, mj_order_get(truth, fact->id), fact->id});
      g_assert_true(says_the_same(fact, truth, view_of(umpire)->order));
      again = TRUE;
    }
  }
}

static void enter_fight(Umpire *umpire, const MjOrder *truth, const MjTrial *happened) {
  send(umpire, (MjInput){MJ_INPUT_PICK, mj_order_word(truth, MJ_FIRST)});
  send(umpire, (MjInput){MJ_INPUT_PICK, mj_order_word(truth, MJ_SECOND)});
  if (!mj_same(view_of(umpire)->order->spec->verb, truth->spec->verb))
    send(umpire, (MjInput){MJ_INPUT_TAB, truth->spec->verb});
  g_autofree char *text = mj_order_spell(truth, MJ_SPELL_ALL);
  g_autoptr(MjOrder) own = test_order(mj_draft_battle(mj_form_draft(umpire->form)), text);
  put_facts_right(umpire, own, NULL);
  MJ_EACH_IN (const MjAnswer, die, truth->dice)
    send(umpire, (MjInput){MJ_INPUT_KEY, .key = (char)('0' + die->value.number)});
  put_facts_right(umpire, own, happened);
  send(umpire, (MjInput){MJ_INPUT_ENTER});
  g_assert_cmpstr(view_of(umpire)->complaint, ==, NULL);
  g_assert_cmpuint(view_of(umpire)->set_aside->len, ==, 0);
  g_autofree char *entered = mj_entry_result(view_of(umpire)->last.entry);
  g_autofree char *expected = mj_entry_result(happened->entry);
  g_assert_cmpstr(entered, ==, expected);
}

static void tell_all(Game *game, const char *order) {
  for (gsize i = 0; i < G_N_ELEMENTS(game->umpires); i++)
    test_play(mj_draft_battle(mj_form_draft(game->umpires[i].form)), order);
}

static gboolean try_on_table(Game *game, const MjOrder *order, MjPlayed *played) {
  return !mj_is_finished(mj_battle_state(game->table)) &&
         mj_battle_play(game->table, order, played, NULL);
}

static const MjBase *nearest_enemy(const MjSurvey *survey, const MjPiece *unit) {
  const MjBase *base = mj_base_of(survey, unit);
  const MjBase *nearest = NULL;
  MJ_EACH (const MjPiece, enemy, mj_enemy_side(survey->state, unit)->units) {
    const MjBase *other = mj_base_of(survey, enemy);
    if (other->is_present &&
        (!nearest || mj_bases_apart(base, other) < mj_bases_apart(base, nearest)))
      nearest = other;
  }
  return nearest;
}

/* Into contact if it is near, or else ahead with its group, or alone after a turn to the enemy. */
static char *choose_move(Game *game, const MjPiece *unit) {
  const MjState *state = mj_battle_state(game->table);
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  const MjBase *base = mj_base_of(survey, unit);
  const MjBase *enemy = nearest_enemy(survey, unit);
  double reach = survey->rules->reach(survey, unit);
  if (!base->is_present || !enemy || reach <= 0 || mj_enemy_ahead(survey->scene, base))
    return NULL;
  if (mj_bases_apart(base, enemy) < reach)
    return g_strdup_printf("move %s into=%s", unit->id, mj_piece_of(survey, enemy)->id);
  int turn = mj_turn_between(base->place.facing,
                             mj_bearing(mj_point_of(base->place), mj_quad_centre(&enemy->quad)));
  if (ABS(turn) > 30 * MJ_DEGREE)
    return g_strdup_printf("move %s wheel=%d ahead=full", unit->id, turn > 0 ? 30 : -30);
  g_autofree char *group = mj_group_ids(state, unit);
  return g_strdup_printf("move %s ahead=full",
                         g_rand_int_range(game->rand, 0, 4) ? group : unit->id);
}

static void move_troops(Game *game) {
  const MjState *state = mj_battle_state(game->table);
  const GPtrArray *units = mj_bound(state)->units;
  for (int tried = 0, made = 0; tried < 4 * MOVES_A_BOUND && made < MOVES_A_BOUND; tried++) {
    const MjPiece *unit = units->pdata[g_rand_int_range(game->rand, 0, (int)units->len)];
    g_autofree char *text =
        mj_get(unit, MJ_MOVED_IN) == mj_now(state) ? NULL : choose_move(game, unit);
    g_autoptr(MjOrder) move = text ? test_order(game->table, text) : NULL;
    g_auto(MjPlayed) played = {0};
    if (!move || !try_on_table(game, move, &played))
      continue;
    made++;
    g_autofree char *plain =
        g_strdup_printf("move %s force", mj_order_get(move, move->spec->facts[0].id));
    for (gsize i = 0; i < G_N_ELEMENTS(game->umpires); i++)
      if (game->umpires[i].logs_pips)
        test_play(mj_draft_battle(mj_form_draft(game->umpires[i].form)), plain);
  }
}

/* Returns whether there was one to fight. */
static gboolean fight(Game *game) {
  g_autoptr(GPtrArray) due = mj_suggest_fights(mj_battle_state(game->table));
  MJ_EACH (MjOrder, order, due) {
    g_auto(MjPlayed) played = {0};
    gboolean is_fight = (order->spec->flags & MJ_ORDER_FIGHT) != 0;
    for (int die = 0; is_fight && die < 2; die++)
      mj_order_add_answer(order, (MjAnswer){.value.number = g_rand_int_range(game->rand, 1, 7)});
    g_autoptr(MjTrial) trial = mj_try(mj_battle_state(game->table), order, MJ_TRY_WHOLE);
    if (!try_on_table(game, order, &played))
      continue;
    if (!is_fight)
      tell_all(game, played.entry->order);
    for (gsize i = 0; is_fight && i < G_N_ELEMENTS(game->umpires); i++)
      enter_fight(&game->umpires[i], order, trial);
    game->fights += is_fight;
    return TRUE;
  }
  return FALSE;
}

static void play_game(const char *scenario, guint32 seed, guint totals[4]) {
  Game game = {test_battle(scenario, 1), g_rand_new_with_seed(seed)};
  for (gsize i = 0; i < G_N_ELEMENTS(game.umpires); i++)
    game.umpires[i] = (Umpire){(i % 2 ? test_form_on_field : test_form)(scenario, NULL), i >= 2};
  const MjState *state = mj_battle_state(game.table);
  for (int bound = 0; bound < MOST_BOUNDS && !mj_is_finished(state); bound++) {
    move_troops(&game);
    for (int count = 0; count < MOST_FIGHTS && fight(&game);)
      count++;
    if (mj_is_finished(state))
      break;
    test_play(game.table, "next bound");
    tell_all(&game, "next bound");
  }
  g_test_message("%s, seed %u: %u fights in %d turns take %u inputs with no field and %u with one; "
                 "%u and %u if plain moves are logged",
                 scenario, seed, game.fights, mj_turn(state), game.umpires[0].inputs,
                 game.umpires[1].inputs, game.umpires[2].inputs, game.umpires[3].inputs);
  if (!mj_is_finished(state)) { /* the last few cannot get at one another */
    g_assert_cmpuint(seed, >, 1);
    tell_all(&game, "end");
  }
  g_assert_cmpuint(game.umpires[1].inputs, <=, game.umpires[0].inputs);
  for (gsize i = 0; i < G_N_ELEMENTS(game.umpires); i++) {
    g_assert_true(mj_is_finished(mj_draft_state(mj_form_draft(game.umpires[i].form))));
    totals[i] += game.umpires[i].inputs;
    mj_form_free(game.umpires[i].form);
  }
  g_rand_free(game.rand);
  g_object_unref(game.table);
}

static void test_whole_games(const void *scenario) {
  guint totals[4] = {0};
  for (guint32 seed = 1; seed <= (g_test_thorough() ? 20 : 1); seed++)
    play_game(scenario, seed, totals);
  g_test_message("In all: %u and %u; %u and %u", totals[0], totals[1], totals[2], totals[3]);
  /* Plain moves are taken at their word, so one that was not straight can cost a press. */
  g_assert_cmpuint(totals[3], <=, totals[2]);
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  test_add_each("/unlogged-moves/", (char *[]){"agincourt", "dba", "dba-rrr", NULL},
                test_whole_games);
  return g_test_run();
}
