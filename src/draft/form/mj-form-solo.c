/* Montjoy's card: what it is waiting for, or its order in words, with the reason. */
#include "draft/form/mj-form-private.h"

#include "engine/log/mj-entry-text.h"
#include "engine/state/mj-unit-list.h"

enum { MOST_NOTES = 40 };

static MjPart *add_card(MjPart *list, const char *caption, const char *heading, const char *text) {
  MjPart *card = mj_part_add(list, MJ_PART_STACK, "result advice");
  MjPart *words = mj_part_add(card, MJ_PART_STACK, "words");
  mj_part_add_text(words, MJ_PART_LABEL, "small quiet", caption);
  mj_part_add_text(words, MJ_PART_PARAGRAPH, "heading", heading);
  mj_part_add_text(words, MJ_PART_PARAGRAPH, NULL, text);
  return card;
}

/* Its buttons stand at the right, with the one that Enter presses last. */
static MjPart *add_button_row(MjPart *card) {
  MjPart *row = mj_part_add(card, MJ_PART_ROW, "fill endings");
  mj_part_add(row, MJ_PART_COLUMN, "fill");
  return row;
}

static void add_default_button(MjPart *row, const char *label, MjInputKind kind) {
  g_autofree char *text = g_strdup_printf(_("%s (Enter)"), label);
  mj_part_set_name(mj_part_add_button(row, "large suggested-action", text, (MjInput){kind}), "%s",
                   label);
}

static void add_notes(MjPart *card, const GPtrArray *notes, const char *style) {
  MjPart *words = mj_part_add(card, MJ_PART_STACK, "words");
  for (guint i = 0; i < MIN(notes->len, MOST_NOTES); i++)
    mj_part_add_text(words, MJ_PART_PARAGRAPH, style, notes->pdata[i]);
  mj_part_add_text(words, MJ_PART_PARAGRAPH, "small quiet",
                   notes->len > MOST_NOTES ? _("And more.") : NULL);
}

static char *make_caption(const MjForm *form) {
  const MjSoloView *solo = &form->view->solo;
  return g_strdup_printf(solo->is_asked_for ? _("What Montjoy would do for %s")
                                            : _("Montjoy, for %s"),
                         mj_tr(mj_name(mj_find(form->state, solo->side))));
}

static void add_advice(const MjForm *form, MjPart *list) {
  const MjSoloView *solo = &form->view->solo;
  const MjAdvice *advice = solo->advice;
  const MjEntry *entry = form->view->trial->entry;
  g_autofree char *caption = make_caption(form);
  /* With no field its notes are its orders, and the end of the bound comes after them. */
  gboolean is_by_notes =
      advice->ends_bound && advice->waits && advice->notes->len && !mj_field_in_play(form->state);
  MjPart *card = is_by_notes
                     ? add_card(list, caption, _("Make these moves, and name the fights."), NULL)
                     : add_card(list, caption, advice->words, advice->reason);
  g_autoptr(MjEntry) open = mj_entry_censor(entry);
  g_autofree char *cautions = mj_entry_sentences(open, MJ_LINES(MJ_LINE_CAUTION), " ");
  mj_part_add_text(card, MJ_PART_PARAGRAPH, "caution", cautions);
  MjPart *row = add_button_row(card);
  mj_part_add_button(row, "large flat", _("Not now"), (MjInput){MJ_INPUT_CANCEL});
  if (!solo->is_asked_for && !advice->ends_bound && mj_bound(form->state) &&
      mj_same(mj_bound(form->state)->id, solo->side))
    mj_part_add_button(row, "large", _("Play its bound"), (MjInput){MJ_INPUT_PLAY_ON});
  add_default_button(row, is_by_notes ? _("That is done") : _("Accept"), MJ_INPUT_ENTER);
  add_notes(card, advice->notes, is_by_notes ? NULL : "small");
}

static void add_confirming(const MjForm *form, MjPart *list) {
  const GPtrArray *units = form->view->solo.assumed;
  g_autofree char *ids = mj_piece_list_text(units);
  g_autoptr(MjText) question = MJ_TN("Does %s stand as it is drawn?",
                                     "Do %s stand as they are drawn?", (int)units->len, ids);
  g_autofree char *heading = mj_text_to_string(question);
  MjPart *row = add_button_row(
      add_card(list, _("Before Montjoy thinks"), heading,
               _("Dashed bases are only assumed. Correct any that are wrong on the field.")));
  mj_part_add_button(row, "large flat", _("Not now"), (MjInput){MJ_INPUT_CANCEL});
  if (!form->view->order)
    add_default_button(row, _("Confirm"), MJ_INPUT_GO_ON);
}

static void add_paused(const MjForm *form, MjPart *list) {
  MjPart *row = mj_part_add(list, MJ_PART_ROW, "result advice");
  mj_part_add_text(row, MJ_PART_PARAGRAPH, "fill", _("Montjoy is waiting for you."));
  if (mj_is_opponents_bound(form->state) && !form->view->order)
    add_default_button(row, _("Let it go on"), MJ_INPUT_GO_ON);
  else
    mj_part_add_button(row, "large", _("Let it go on"), (MjInput){MJ_INPUT_GO_ON});
}

gboolean mj_form_shows_advice(const MjForm *form) {
  return form->view->solo.is_in_hand && !mj_draft_answer(form->draft, 0) &&
         (mj_draft_status(form->draft) == MJ_HAND_READY ||
          mj_draft_status(form->draft) == MJ_HAND_WANTS_DICE);
}

void mj_form_add_done(const MjForm *form, MjPart *list) {
  if (form->view->solo.done->len == 0)
    return;
  MjPart *words =
      mj_part_add(mj_part_add(list, MJ_PART_STACK, "result done"), MJ_PART_STACK, "words");
  mj_part_add_text(words, MJ_PART_LABEL, "heading",
                   form->state->rules->scenario->campaign ? _("What Montjoy did")
                                                          : _("To do on the table, in this order"));
  MJ_EACH (const char, line, form->view->solo.done) {
    g_autofree char *numbered = g_strdup_printf("%u. %s", line_index + 1, line);
    mj_part_add_text(words, MJ_PART_PARAGRAPH, NULL, numbered);
  }
}

void mj_form_add_plans(const MjForm *form, MjPart *card) {
  MJ_EACH (const MjPiece, side, form->state->sides) {
    if (mj_opponent_plan(side) == MJ_N_PLANS)
      continue;
    g_autofree char *line = g_strdup_printf(_("Montjoy’s plan for %s: %s."), mj_tr(mj_name(side)),
                                            _(mj_plans[mj_opponent_plan(side)].label));
    mj_part_add_text(card, MJ_PART_PARAGRAPH, NULL, line);
  }
}

void mj_form_add_solo(const MjForm *form, MjPart *list) {
  const MjSoloView *solo = &form->view->solo;
  if (form->view->amending || mj_is_finished(form->state))
    return;
  if (mj_form_shows_advice(form)) {
    add_advice(form, list);
  } else if (solo->stage == MJ_SOLO_CONFIRMING) {
    add_confirming(form, list);
  } else if (mj_draft_is_waiting(form->draft)) {
    MjPart *row = mj_part_add(list, MJ_PART_ROW, "result advice");
    mj_part_add_text(row, MJ_PART_PARAGRAPH, "fill", _("Montjoy is thinking…"));
    mj_part_set_name(mj_part_add_button(row, "large", _("Cancel"), (MjInput){MJ_INPUT_CANCEL}),
                     "%s", _("Stop it thinking"));
  } else if (solo->stage == MJ_SOLO_PAUSED) {
    add_paused(form, list);
  } else if (solo->stage == MJ_SOLO_ADVISED && !form->view->order && !solo->advice->order &&
             (solo->is_asked_for || solo->advice->ends_bound)) {
    g_autofree char *caption = make_caption(form);
    add_notes(add_card(list, caption, NULL, solo->advice->reason), solo->advice->notes,
              mj_field_in_play(form->state) ? "small" : NULL);
  }
}
