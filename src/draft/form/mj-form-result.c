/* What the order in hand comes to and the buttons that end it; or what was last done. */
#include "draft/form/mj-form-private.h"

#include "engine/log/mj-entry-text.h"

enum { MOST_BREACHES = 8, MOST_SET_ASIDE = 3, MOST_CHANGES_ABOVE_BUTTONS = 4 };

static void add_lines(MjPart *list, const MjEntry *entry, MjLineKind kind, const char *style) {
  MJ_EACH_IN (const MjLine, line, entry->lines) {
    g_autofree char *text = line->kind == kind ? mj_text_to_string(line->text) : NULL;
    mj_part_add_text(list, MJ_PART_PARAGRAPH, style, text);
  }
}

/* What to do on the table comes first, a line for each thing, unless play has gone on since. */
static void add_words(const MjForm *form, MjPart *list, const MjEntry *open, gboolean applied) {
  g_autoptr(MjEntry) entry = mj_entry_naming_leaders(open, form->state);
  guint amending = form->view->amending;
  gboolean is_past = amending && amending < mj_draft_last_fight(form->draft);
  gboolean has_actions = !is_past && mj_entry_find_line(entry, MJ_LINE_ACTION);
  g_autofree char *headline = applied || !mj_entry_find_line(entry, MJ_LINE_SCORE)
                                  ? mj_entry_summary(entry)
                                  : mj_entry_result(entry);
  g_autofree char *sentences = mj_entry_sentences(
      entry,
      MJ_LINES(MJ_LINE_REASON) | MJ_LINES(MJ_LINE_EVENT) | (applied ? 0 : MJ_LINES(MJ_LINE_ENDING)),
      " ");
  g_autofree char *both = g_strdup_printf(*sentences ? "%s. %s" : "%s%s", headline, sentences);
  if (has_actions)
    add_lines(list, entry, MJ_LINE_ACTION, "heading");
  else
    mj_part_add_text(list, MJ_PART_PARAGRAPH, "heading", headline);
  mj_part_add_text(list, MJ_PART_PARAGRAPH, NULL, has_actions ? both : sentences);
}

static void add_button(MjPart *row, const char *style, const char *label, MjInputKind kind) {
  mj_part_add_button(row, style, label, (MjInput){kind});
}

static void add_buttons(const MjForm *form, MjPart *wrap) {
  MjPart *row = mj_part_add(wrap, MJ_PART_ROW, "fill endings");
  MjHandStatus status = mj_draft_status(form->draft);
  gboolean early = mj_draft_is_early(form->draft);
  mj_part_add(row, MJ_PART_COLUMN, "fill");
  if (form->view->amending && !mj_same(form->view->order->spec->verb, "note"))
    add_button(row, "large flat", _("Strike out"), MJ_INPUT_STRIKE);
  add_button(row, "large flat", _("Cancel"), MJ_INPUT_CANCEL);
  if (status == MJ_HAND_BREACH || (early && status == MJ_HAND_READY))
    add_button(row, early ? "large" : "large destructive-action", _("Overrule"), MJ_INPUT_FORCE);
  if (status == MJ_HAND_READY)
    add_button(row, "large suggested-action", early ? _("Move on and apply") : _("Apply"),
               MJ_INPUT_APPLY);
  else if (early)
    add_button(row, "large", _("Move on"), MJ_INPUT_APPLY);
  if (status == MJ_HAND_WANTS_DICE)
    add_button(row, "large",
               mj_draft_wanted(form->draft)->kind == MJ_THROW_PICK ? _("Draw for me")
                                                                   : _("Roll for me"),
               MJ_INPUT_ROLL);
}

static void add_texts(MjPart *list, const GPtrArray *texts, const char *style) {
  for (guint i = 0; i < MIN(texts->len, MOST_BREACHES); i++) {
    g_autofree char *text = mj_text_to_string(texts->pdata[i]);
    mj_part_add_text(list, MJ_PART_PARAGRAPH, style, text);
  }
}

static void add_obstacles(MjPart *list, const MjAmendment *amendment) {
  guint count = amendment->fallen->len;
  g_autofree char *wanted = amendment->wanted ? mj_text_to_string(amendment->wanted) : NULL;
  g_autofree char *fallen =
      g_strdup_printf(ngettext("Overrule turns %u later entry into a note.",
                               "Overrule turns %u later entries into notes.", count),
                      count);
  mj_part_add_text(list, MJ_PART_PARAGRAPH, "breach", wanted);
  mj_part_add_text(list, MJ_PART_PARAGRAPH, "breach", count ? fallen : NULL);
}

static void add_changes(MjPart *list, const MjAmendment *amendment) {
  const GPtrArray *effects = amendment->effects;
  add_texts(list, amendment->fallen, "small");
  if (amendment->wanted || effects->len == 0)
    return;
  mj_part_add_text(list, MJ_PART_LABEL, "small heading", _("What changes:"));
  MJ_EACH (const char, effect, effects)
    mj_part_add_text(list, MJ_PART_PARAGRAPH, "small", effect);
}

static void add_preview(const MjForm *form, MjPart *list) {
  const MjTrial *trial = form->view->trial;
  gboolean done = trial->status == MJ_TRIAL_DONE;
  MjPart *card = mj_part_add(list, MJ_PART_STACK, done ? "result preview" : "result waiting");
  MjPart *words = mj_part_add(card, MJ_PART_STACK, "words");
  gboolean asked = FALSE;
  MJ_EACH_IN (const MjQuestion, question, trial->questions)
    asked |= question->wanted;
  add_texts(words, trial->breaches, "breach");
  if (trial->status == MJ_TRIAL_REFUSED || asked) {
    g_autofree char *text = mj_text_to_string(trial->reason);
    mj_part_add_text(words, MJ_PART_PARAGRAPH, asked ? NULL : "error", text);
  }
  g_autoptr(MjEntry) open = mj_entry_censor(trial->entry);
  gboolean has_news = FALSE;
  MJ_EACH_IN (const MjLine, line, open->lines)
    has_news |= line->kind <= MJ_LINE_EVENT;
  if (done || has_news)
    add_words(form, words, open, FALSE);
  add_lines(words, open, MJ_LINE_CAUTION, "caution");
  const MjAmendment *amendment = done ? form->view->amendment : NULL;
  gboolean changes_much =
      amendment && amendment->fallen->len + amendment->effects->len > MOST_CHANGES_ABOVE_BUTTONS;
  if (amendment)
    add_obstacles(words, amendment);
  if (amendment && !changes_much)
    add_changes(words, amendment);
  MjPart *wrap = mj_part_add(card, MJ_PART_WRAP, NULL);
  MJ_EACH_IN (const MjQuestion, question, trial->questions)
    if (question->late)
      mj_form_add_follow_up(form, wrap, question->fact);
  add_buttons(form, wrap);
  if (changes_much)
    add_changes(mj_part_add(card, MJ_PART_STACK, "words"), amendment);
}

static void add_last(const MjForm *form, MjPart *list) {
  const MjPlayed *last = &form->view->last;
  MjPart *card = mj_part_add(list, MJ_PART_STACK, "result done");
  MjPart *row = mj_part_add(card, MJ_PART_ROW, NULL);
  MjPart *words = mj_part_add(row, MJ_PART_STACK, "fill words");
  if (last->kind == MJ_RECORD_AMEND) {
    g_autofree char *text = g_strdup_printf(_("Entry %d is amended."), last->entry->n);
    mj_part_add_text(words, MJ_PART_PARAGRAPH, "heading", text);
    mj_part_add_text(words, MJ_PART_PARAGRAPH, "small", last->effects);
  } else if (form->view->solo.last_move) {
    g_autofree char *events = mj_entry_sentences(last->entry, MJ_LINES(MJ_LINE_EVENT), " ");
    mj_part_add_text(words, MJ_PART_PARAGRAPH, NULL, form->view->solo.last_move);
    mj_part_add_text(words, MJ_PART_PARAGRAPH, NULL, events);
  } else {
    add_words(form, words, last->entry, TRUE);
    add_lines(words, last->entry, MJ_LINE_CAUTION, "caution");
  }
  if ((!form->view->order || form->view->offered) &&
      mj_draft_last_fight(form->draft) == (guint)last->entry->n &&
      mj_battle_check_amendable(mj_draft_battle(form->draft), NULL))
    add_button(row, "large", _("Amend"), MJ_INPUT_AMEND);
  mj_part_add_text(card, MJ_PART_PARAGRAPH, "heading", last->asides);
}

static void add_set_aside(MjPart *list, const GArray *all) {
  for (guint i = all->len - MIN(all->len, MOST_SET_ASIDE); i < all->len; i++) {
    const MjSetAside *aside = &g_array_index(all, MjSetAside, i);
    MjPart *row = mj_part_add(list, MJ_PART_ROW, "result complaint");
    g_autofree char *text =
        g_strdup_printf(_("Not applied: %s. %s"), aside->title, aside->why ? aside->why : "");
    mj_part_add_text(row, MJ_PART_PARAGRAPH, "fill small", text);
    if (aside->order)
      mj_part_set_name(
          mj_part_add_button(row, NULL, _("Take up"), (MjInput){MJ_INPUT_RESUME, .place = i}),
          _("Take up “%s” again"), aside->title);
    mj_part_set_name(mj_part_add_button(row, "flat", "×", (MjInput){MJ_INPUT_DISMISS, .place = i}),
                     _("Forget “%s”"), aside->title);
  }
}

/* An instruction stays in view while the next pair is picked, and until the next dice fall. */
static gboolean shows_last(const MjForm *form) {
  const MjDraftView *view = form->view;
  if (!view->last.entry || !view->order || mj_form_shows_advice(form) ||
      (view->offered && view->trial->entry->throws->len == 0))
    return view->last.entry != NULL;
  gboolean to_do = mj_entry_find_line(view->last.entry, MJ_LINE_ACTION) ||
                   mj_entry_harm(view->last.entry) == MJ_HARM_GOOD;
  if (view->order->spec->flags & MJ_ORDER_ADVANCES)
    return to_do;
  return (view->waiting || view->order->spec->flags & MJ_ORDER_FIGHT) &&
         view->trial->status != MJ_TRIAL_DONE &&
         (view->trial->requests->len == 0 || (to_do && view->trial->entry->throws->len == 0));
}

static char *make_prompt(const MjDraftView *view) {
  if (view->range_from)
    return g_strdup_printf(_("From %s to %s…"), view->range_from, view->typed->str);
  if (view->typed->len)
    return g_strdup_printf(_("Unit %s… (Space ends the id)"), view->typed->str);
  return view->armed ? g_strdup_printf(_("Picking for “%s”…"), mj_tr(view->armed->label)) : NULL;
}

void mj_form_fill_result(const MjForm *form) {
  const MjDraftView *view = form->view;
  MjPart *list = form->regions[MJ_REGION_RESULT];
  g_autofree char *prompt = make_prompt(view);
  mj_part_add_text(list, MJ_PART_LABEL, "accent heading", prompt);
  mj_part_add_text(mj_part_add(list, MJ_PART_STACK, "result complaint"), MJ_PART_PARAGRAPH, "error",
                   view->complaint);
  add_set_aside(list, view->set_aside);
  gboolean lists_done = view->solo.done && (!view->order || mj_form_shows_advice(form));
  if (!lists_done && shows_last(form))
    add_last(form, list);
  mj_form_add_solo(form, list);
  if (lists_done) /* last, since it may be long, and so under the verdict if there is one */
    mj_form_add_done(form, mj_is_finished(form->state) ? form->regions[MJ_REGION_IDLE] : list);
  if (view->trial && !mj_form_shows_advice(form))
    add_preview(form, list);
}
