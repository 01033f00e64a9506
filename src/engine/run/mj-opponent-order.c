#include "engine/run/mj-opponent-order.h"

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

MjPlan mj_draw_plan(const MjState *state, const MjPiece *side G_GNUC_UNUSED, MjCharacter character,
                    guint64 seed) {
  /* A plan that has a left and a right shares its weight between them. */
  static const int WEIGHTS[][MJ_N_PLANS] = {
      [MJ_CAUTIOUS] = {2, 6, 3, 3, 1, 1, 4},
      [MJ_STEADY] = {4, 4, 2, 2, 2, 2, 4},
      [MJ_BOLD] = {6, 2, 1, 1, 3, 3, 4},
      [MJ_RASH] = {8, 1, 1, 1, 3, 3, 4},
  };
  int n_plans = state->objectives->len ? MJ_N_PLANS : MJ_PLAN_OBJECTIVE;
  int total = 0;
  for (int plan = 0; plan < n_plans; plan++)
    total += WEIGHTS[character][plan];
  int drawn = mj_roll(seed, 0, total);
  int plan = 0;
  while ((drawn -= WEIGHTS[character][plan]) >= 0)
    plan++;
  return (MjPlan)plan;
}
