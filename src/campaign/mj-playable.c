#include "campaign/mj-playable.h"

#include "campaign/mj-campaign-briefing.h"
#include "campaign/mj-campaign-rules.h"
#include "engine/ground/mj-survey.h"
#include "rules/mj-registry.h"

const MjRuleSystem *mj_scenario_system(const MjScenario *scenario) {
  return scenario->campaign ? &mj_campaign_rules : mj_system_find(scenario->table->module);
}

GPtrArray *mj_scenario_briefing(const MjScenario *scenario, const char *side) {
  GPtrArray *briefing = mj_scenario_written_briefing(scenario, side);
  if (scenario->campaign)
    mj_campaign_add_briefing(scenario, briefing);
  else
    mj_scenario_add_figures_briefing(scenario, side, briefing);
  const MjGroundRules *ground = scenario->field ? mj_scenario_system(scenario)->ground : NULL;
  MJ_EACH (MjSection, section, briefing) {
    g_autofree char *written = ground ? section->text : NULL;
    if (written)
      section->text = mj_scale_lengths_in(written, ground, scenario->field);
  }
  return briefing;
}
