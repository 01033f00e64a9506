#pragma once

#include "draft/form/mj-form.h"

struct MjForm {
  MjDraft *draft;
  MjPart *regions[MJ_N_REGIONS];
  /* While it is being updated: */
  const MjDraftView *view;
  const MjState *state;
  const MjPiece *fighters[2]; /* NULL outside a fight, and until each is picked */
};

/* mj-form-idle.c */
void mj_form_fill_idle(const MjForm *form);

/* mj-form-order.c */
void mj_form_fill_order(const MjForm *form);

/* mj-form-facts.c */
/* The order's facts, but for those that its result asks about. */
void mj_form_fill_facts(const MjForm *form);
void mj_form_add_follow_up(const MjForm *form, MjPart *wrap, const MjFactSpec *fact);

/* mj-form-dice.c */
/* Whether its input is always one row of buttons, with nothing to explain. */
gboolean mj_request_is_plain(const MjRequest *request);
void mj_form_add_die(const MjForm *form, MjPart *list, const MjRequest *request, gboolean labelled);
/* Digits, if one of the MjRequest has too many answers for a button each. */
void mj_form_add_keypad(MjPart *list, const GArray *requests);

/* mj-form-field.c */
void mj_form_fill_bound(const MjForm *form);
void mj_form_fill_field(const MjForm *form);

/* mj-form-odds.c */
void mj_form_fill_odds(const MjForm *form);
const char *mj_form_colour_of(const MjForm *form, const char *piece); /* its side's, or NULL */

/* mj-form-solo.c */
/* Whether Montjoy's card stands in place of the result of the order in hand. */
gboolean mj_form_shows_advice(const MjForm *form);
/* The plans that were sealed, for when the game is over. */
void mj_form_add_plans(const MjForm *form, MjPart *card);
void mj_form_add_solo(const MjForm *form, MjPart *list);
/* The list of what it did while it played on. */
void mj_form_add_done(const MjForm *form, MjPart *list);

/* mj-form-result.c */
void mj_form_fill_result(const MjForm *form);
