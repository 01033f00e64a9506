#include "rules/mj-registry.h"

#include "rules/agincourt/mj-agincourt.h"
#include "rules/armour-value/mj-armour-value.h"
#include "rules/card-sequence/mj-card-sequence.h"
#include "rules/custom/mj-custom.h"
#include "rules/dba/mj-dba.h"
#include "rules/one-hour/mj-one-hour.h"

static const struct {
  const MjRuleSystem *system;
  const MjTactics *tactics;
} SYSTEMS[] = {
    {&mj_agincourt, &mj_agincourt_tactics},
    {&mj_armour_value, &mj_armour_value_tactics},
    {&mj_card_sequence, &mj_card_sequence_tactics},
    {&mj_custom, &mj_custom_tactics},
    {&mj_dba, &mj_dba_tactics},
    {&mj_one_hour, &mj_one_hour_tactics},
};

const MjRuleSystem *mj_system_find(const char *id) {
  for (gsize i = 0; i < G_N_ELEMENTS(SYSTEMS); i++)
    if (mj_same(SYSTEMS[i].system->id, id))
      return SYSTEMS[i].system;
  return NULL;
}

const MjTactics *mj_system_tactics(const MjRuleSystem *system) {
  static const MjTactics none = {0};
  for (gsize i = 0; i < G_N_ELEMENTS(SYSTEMS); i++)
    if (SYSTEMS[i].system == system)
      return SYSTEMS[i].tactics;
  return &none;
}
