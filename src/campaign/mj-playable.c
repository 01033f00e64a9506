#include "campaign/mj-playable.h"

#include "campaign/mj-campaign-briefing.h"
#include "campaign/mj-campaign-rules.h"
#include "engine/ground/mj-survey.h"
#include "rules/mj-registry.h"

const MjRuleSystem *mj_scenario_system(const MjScenario *scenario) {
  return scenario->campaign ? &mj_campaign_rules : mj_system_find(scenario->table->module);
}

MjTape mj_scenario_tape(const MjScenario *scenario) {
  return mj_tape_of(scenario->field ? mj_scenario_system(scenario)->ground : NULL, scenario->field);
}

GPtrArray *mj_scenario_briefing(const MjScenario *scenario, const char *side) {
  GPtrArray *briefing = mj_scenario_written_briefing(scenario, side);
  if (scenario->campaign)
    mj_campaign_add_briefing(scenario, briefing);
  else
    mj_scenario_add_figures_briefing(scenario, side, briefing);
  MjTape tape = mj_scenario_tape(scenario);
  MJ_EACH (MjSection, section, briefing) {
    g_autofree char *written = section->text;
    section->text = mj_tape_restate(tape, written);
  }
  return briefing;
}
