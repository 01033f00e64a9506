/* The declarations. */
#include "rules/custom/mj-custom.h"

#include "rules/custom/custom-private.h"
#include "rules/custom/language/mj-foresight.h"
#include "rules/custom/language/mj-upgrade.h"
#include "rules/shared/mj-by-hand.h"
#include "rules/shared/mj-inch-ground.h"

gboolean custom_is_usable(const MjLoadedRules *rules, const MjSheetKey *sheet, const MjRow *row) {
  return g_ascii_isalpha(*row->id) && !mj_words_have(mj_sheet(rules, sheet)->reserved, row->id);
}

static const MjCounterSpec COUNTERS[] = {
    {VP, N_("Victory points"), MJ_PIECE_SIDE, .flags = MJ_COUNTER_WORKED_OUT | MJ_COUNTER_SCORE,
     .min = -MJ_MAX_FIGURE, .max = MJ_MAX_FIGURE},
    {COST, N_("Its own points value"), MJ_PIECE_UNIT, .flags = MJ_COUNTER_TRAIT},
};

static gboolean check_gear(const MjLoadedRules *rules, const char *text, GError **error) {
  g_autoptr(MjGear) gear = mj_gear_parse(rules->table, text, error);
  return gear != NULL;
}

static void declare(MjLoadedRules *rules) {
  custom_load(rules);
  MJ_DECLARE_ALL(counter, rules, COUNTERS);
  custom_declare_counters(rules);
  mj_declare_counter(rules,
                     &(MjCounterSpec){GEAR, N_("Weapons and tags"), MJ_PIECE_UNIT, MJ_COUNTER_TEXT,
                                      MJ_COUNTER_TRAIT, .check = check_gear});
  if (custom_game(rules)->command_breaks)
    mj_declare_counter(rules, &(MjCounterSpec){MJ_ROUTED, N_("Broken"), MJ_PIECE_COMMAND,
                                               .style = MJ_COUNTER_FLAG});
  custom_declare_steps(rules);
  mj_declare_within(rules);
  custom_declare_orders(rules);
  custom_declare_move(rules);
}

static void set_up(MjRun *run, const MjPiece *piece) {
  custom_set_up_counters(run, piece);
  if (piece->kind == MJ_PIECE_GAME)
    custom_open_turn(run);
}

static void check(const MjRuleTable *table, GArray *problems) {
  g_autoptr(MjOwnGame) game = mj_own_game_new(table, problems);
  mj_own_game_foresee(game, problems);
}

#undef MJ_KEY
#define MJ_KEY MJ_KEY_LISTED
static const MjKey *const KEYS[] = {
#include "rules/custom/language/custom-keys.def"
#include "rules/shared/by-hand-keys.def"
#include "rules/shared/ground-keys.def"
    NULL};

const MjRuleSystem mj_custom = {
    .id = "custom",
    .keys = KEYS,
    .declare = declare,
    .has_open_bounds = TRUE,
    .set_up = set_up,
    .advance = custom_advance,
    .settle_unit = custom_settle_unit,
    .settle = custom_settle,
    .melee_is_due = custom_melee_is_due,
    .judge = custom_judge,
    .bearing = custom_bearing,
    .board = custom_board,
    .look = custom_look,
    .factors = custom_factors,
    .ground = &custom_ground,
    .check = check,
    .upgrade = mj_own_game_upgrade,
    .upgrades_before = MJ_FIRST_EDITION_WITH_STAGES,
};
