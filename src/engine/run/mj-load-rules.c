#include "engine/run/mj-load-rules.h"

#include "engine/run/mj-common-orders.h"
#include "engine/run/mj-run-field.h"
#include "engine/run/mj-run-suspense.h"

MjLoadedRules *mj_rules_new(const MjRuleSystem *system, const MjScenario *scenario) {
  MjLoadedRules *rules = mj_rules_new_empty(system, scenario);
  rules->tape = mj_tape_of(system->ground, rules->scenario->field);
  system->declare(rules);
  mj_declare_common(rules);
  mj_declare_field(rules);
  mj_declare_suspense(rules);
  return rules;
}
