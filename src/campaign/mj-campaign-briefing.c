#include "campaign/mj-campaign-briefing.h"

#include "campaign/mj-campaign-state.h"

/* Takes text. */
static void tell(GString *out, MjText *text) {
  mj_append_sentence(out, "\n", text);
}

static void tell_moving(const MjScenario *scenario, GString *out) {
  tell(out, scenario->campaign->diagonal
                ? MJ_T("Each turn a force may try to move one square, in any direction.")
                : MJ_T("Each turn a force may try to move one square, but not across a corner."));
  MJ_EACH (const MjPiece, side, scenario->pieces)
    if (side->kind == MJ_PIECE_SIDE && mj_get(side, MJ_MOVES_ON) > 1)
      tell(out, MJ_T("%s forces move on a throw of %d or more.", mj_name(side),
                     mj_get(side, MJ_MOVES_ON)));
}

static void tell_battles(const MjScenario *scenario, GString *out) {
  const MjCampaign *campaign = scenario->campaign;
  tell(out, MJ_T("Enemies in one square fight, and whoever was there first defends. The loser "
                 "retreats a square; after a major victory the winner chooses which."));
  if (campaign->reserves)
    tell(out, MJ_T("A neighbouring force that passes its throw joins as a reserve, in turn %d.",
                   campaign->reserves));
  tell(out, MJ_T("After a draw both sides stay, and fight again unless one marches away."));
  if (campaign->defences)
    tell(out, MJ_T("For that battle each has an average die of stakes and pavises."));
}

static void tell_losses(const MjScenario *scenario, GString *out) {
  const MjCampaign *campaign = scenario->campaign;
  g_autoptr(GString) types = g_string_new(NULL);
  MJ_EACH (const char, id, campaign->supplied) {
    const MjRow *row = mj_table_row(scenario->table, MJ_SHEET_TYPES, id);
    mj_append_part(types, "\t", row ? row->label : id);
  }
  tell(out, campaign->carry == MJ_CARRY_NOTHING  ? MJ_T("Losses are made good.")
            : campaign->carry == MJ_CARRY_LOSSES ? MJ_T("Lost units and stands stay lost.")
                                                 : MJ_T("Losses and hits carry over."));
  if (campaign->attrition)
    tell(out, MJ_TN("After every %d battle each force fields one unit fewer, except one with "
                    "baggage.",
                    "After every %d battles each force fields one unit fewer, except one with "
                    "baggage.",
                    campaign->attrition, campaign->attrition));
  if (types->len)
    tell(out, MJ_T("Once its baggage has left the map, a side fields one fewer each of %s.",
                   types->str));
}

static void tell_side_points(const MjScenario *scenario, const MjPiece *side, GString *out) {
  g_autoptr(GString) goals = g_string_new(NULL);
  g_autoptr(GString) worth = g_string_new(NULL);
  MJ_EACH (const MjSquare, square, scenario->campaign->squares)
    mj_append_part(goals, "\t", mj_same(square->goal, side->id) ? mj_square_name(square) : NULL);
  for (gsize i = 0; i < MJ_N_SCORES; i++) {
    int points = mj_get(side, mj_variable(mj_scores[i].id));
    g_autofree char *part = g_strdup_printf(_("%s: %d"), _(mj_scores[i].label), points);
    mj_append_part(worth, " · ", points ? part : NULL);
  }
  if (goals->len)
    tell(out, MJ_T("The %s side makes for %s. What has not got there by the end is stopped.",
                   mj_name(side), goals->str));
  if (worth->len)
    tell(out, MJ_T("%s points · %s", mj_name(side), worth->str));
}

static void tell_points(const MjScenario *scenario, GString *out) {
  tell(out, MJ_T("The side with more points after turn %d wins.", scenario->turns));
  MJ_EACH (const MjPiece, side, scenario->pieces)
    if (side->kind == MJ_PIECE_SIDE)
      tell_side_points(scenario, side, out);
  MJ_EACH (const MjSquare, square, scenario->campaign->squares)
    if (square->points)
      tell(out, MJ_T("%s is worth %d to the side that last had it to itself.",
                     mj_square_name(square), square->points));
}

void mj_campaign_add_briefing(const MjScenario *scenario, GPtrArray *briefing) {
  static const struct {
    const char *title;
    void (*tell)(const MjScenario *scenario, GString *out);
  } TERMS[] = {{N_("Winning"), tell_points},
               {N_("Moving"), tell_moving},
               {N_("Battles"), tell_battles},
               {N_("Between battles"), tell_losses}};
  for (gsize i = 0; i < G_N_ELEMENTS(TERMS); i++) {
    GString *text = g_string_new(NULL);
    MjSection *section = g_new(MjSection, 1);
    TERMS[i].tell(scenario, text);
    *section = (MjSection){g_strdup(_(TERMS[i].title)), g_string_free(text, FALSE)};
    g_ptr_array_add(briefing, section);
  }
}
