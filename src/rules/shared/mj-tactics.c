#include "rules/shared/mj-tactics.h"

MjOrder *mj_propose(MjSituation *situation, MjProposalFlags flags, double merit, MjText *reason,
                    const char *format, ...) {
  va_list args;
  va_start(args, format);
  g_autofree char *line = g_strdup_vprintf(format, args);
  va_end(args);
  MjProposal proposal = {mj_order_parse(situation->state, line, NULL), reason, merit, flags};
  if (proposal.order)
    g_array_append_val(situation->proposals, proposal);
  else
    mj_text_free(reason);
  return proposal.order;
}

void mj_proposal_clear(MjProposal *proposal) {
  g_clear_pointer(&proposal->order, mj_order_free);
  g_clear_pointer(&proposal->reason, mj_text_free);
}

gboolean mj_verb_applies(const MjState *state, const char *verb) {
  const MjOrderSpec *spec = mj_rules_order(state->rules, verb);
  return spec && mj_order_applies(spec, state);
}

gboolean mj_verb_suits(const MjState *state, const char *verb, const MjPiece *piece) {
  const MjOrderSpec *spec = mj_rules_order(state->rules, verb);
  return spec && mj_order_suits(NULL, state, &spec->facts[0], piece);
}
