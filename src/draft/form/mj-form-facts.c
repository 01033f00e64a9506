/* The controls for an order's facts. A fight keeps a place for each of its usual ones, and dims
 * those that do not bear on the pair. */
#include "draft/form/mj-form-private.h"

#include "engine/state/mj-unit-list.h"

enum { MOST_NUMBER_BUTTONS = 7, MOST_LINKED = 4, LONGEST_LINKED = 12, MOST_CHIPS = 8 };

typedef struct {
  const MjForm *form;
  const MjFactSpec *fact;
  const char *value;
  const char *name;  /* for assistive technology: "F2: Overlaps" */
  gboolean disabled; /* the rule does not ask for it */
  gboolean fixed;    /* its size must not depend on its value */
  MjPart *box;
  const char *label; /* marked, if the fact is the field's and has no chip to say so */
} Control;

#define FIELD_MARK "◈ "

static MjInput set_to(const Control *control, const char *value) {
  return (MjInput){MJ_INPUT_FACT, value, control->fact->id};
}

static void name_part(const Control *control, MjPart *part, const char *which) {
  mj_part_set_name(part, "%s %s", control->name, which);
}

static void add_choices(const Control *control, const GArray *choices, const char *chosen) {
  gboolean numbers = control->fact->kind == MJ_FACT_NUMBER;
  /* A long run of numbers is quicker to search without the words that go with each. */
  gboolean bare = numbers && choices->len > MOST_NUMBER_BUTTONS;
  gboolean linked = choices->len <= MOST_LINKED || (numbers && !bare);
  MJ_EACH_IN (const MjChoice, choice, choices)
    linked &= g_utf8_strlen(mj_tr(choice->label), -1) <= LONGEST_LINKED;
  MjPart *row = linked ? mj_part_add(control->box, MJ_PART_ROW, "linked") : control->box;
  MJ_EACH_IN (const MjChoice, choice, choices) {
    gboolean active = !control->disabled && mj_same(choice->id, chosen);
    gboolean is_none = control->fact->kind == MJ_FACT_COUNT && mj_same(choice->id, "0");
    name_part(control,
              mj_part_add_toggle(row, bare ? "bare" : NULL,
                                 bare ? choice->id : mj_tr(choice->label), active,
                                 set_to(control, active || is_none ? NULL : choice->id)),
              mj_tr(choice->label));
  }
}

static void add_numbers(const Control *control) {
  g_autoptr(GArray) choices = mj_array_new(sizeof(MjChoice), NULL);
  g_auto(GStrv) words = mj_words_split(control->value);
  MjValue chosen =
      control->value ? mj_value_parse(control->value) : (MjValue){.number = control->fact->min};
  for (int number = control->fact->min; number <= control->fact->max; number++) {
    const char *word = mj_value_to_word((MjValue){.number = number});
    MjChoice choice = {word, word};
    g_array_append_val(choices, choice);
  }
  if (chosen.word)
    chosen = (MjValue){.number = (int)g_strv_length(words)};
  gboolean unset = !control->value && control->fact->flags & MJ_FACT_NAME;
  add_choices(control, choices, unset ? NULL : mj_value_to_word(chosen));
}

static void add_field(const Control *control) {
  const MjFactSpec *fact = control->fact;
  MjPart *field = mj_part_add(control->box,
                              fact->kind == MJ_FACT_NUMBER   ? MJ_PART_NUMBER
                              : fact->flags & MJ_FACT_SECRET ? MJ_PART_HIDDEN_TEXT
                                                             : MJ_PART_TEXT,
                              NULL);
  mj_part_set_input(field, set_to(control, NULL));
  mj_part_set_name(field, "%s", control->name);
  mj_part_next(field)->text = g_strdup(control->value);
  mj_part_next(field)->min = fact->min;
  mj_part_next(field)->max = mj_fact_max(fact);
}

/* "F1–F14", or NULL if the value names no unit. */
static char *picked_text(const Control *control) {
  g_auto(GStrv) ids = mj_words_split(control->value);
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();
  for (guint i = 0; ids[i] && mj_find(control->form->state, ids[i]); i++)
    g_ptr_array_add(pieces, (MjPiece *)mj_find(control->form->state, ids[i]));
  g_autofree char *list = pieces->len ? mj_piece_list_text(pieces) : NULL;
  g_auto(GStrv) items = list ? g_strsplit(list, "\t", -1) : NULL;
  return items ? g_strjoinv(", ", items) : NULL;
}

static void add_chip(const Control *control, const char *label, const char *id, const char *rest) {
  g_autofree char *text = g_strconcat(label, " ×", NULL);
  mj_part_set_name(mj_part_add_button(control->box, "chip", text, set_to(control, rest)),
                   _("Take %s out"), id);
}

static void add_chips(const Control *control) {
  g_auto(GStrv) ids = mj_words_split(control->value);
  if (g_strv_length(ids) > MOST_CHIPS) {
    g_autofree char *all = picked_text(control);
    add_chip(control, all, all, NULL);
    return;
  }
  for (guint i = 0; ids[i] && mj_find(control->form->state, ids[i]); i++) {
    g_autoptr(GString) rest = g_string_new(NULL);
    for (guint other = 0; ids[other]; other++)
      mj_append_part(rest, ",", other == i ? NULL : ids[other]);
    add_chip(control, mj_tr(mj_short_name(mj_find(control->form->state, ids[i]))), ids[i],
             rest->str);
  }
}

static void add_unit_picker(const Control *control) {
  const MjFactSpec *fact = control->fact;
  gboolean counts = fact->kind == MJ_FACT_COUNT;
  gboolean picking = control->form->view->picking == fact;
  gboolean automatic = picking && fact->flags & (MJ_FACT_NAME | MJ_FACT_LATE);
  g_autofree char *picked = control->fixed ? picked_text(control) : NULL;
  /* On a short screen its chip may be out of view. */
  g_autofree char *shown = g_strconcat(
      mj_draft_is_from_field(control->form->draft, fact) ? FIELD_MARK : "", picked, NULL);
  if (!control->fixed)
    add_chips(control);
  if (!automatic || control->fixed) {
    /* Translators: follows buttons for 0, 1 and 2; the units themselves are then picked. */
    const char *label = counts ? _("or pick") : _("Pick…");
    MjPart *button =
        mj_part_add_toggle(control->box, counts ? "flat arm" : "arm", picked ? shown : label,
                           picking, (MjInput){MJ_INPUT_ARM, .fact = fact->id});
    mj_part_next(button)->hint = g_strdup(_("Name the units by picking them, or typing their ids"));
    name_part(control, button, _("(pick the units)"));
  }
  if (picked && !counts)
    mj_part_set_name(mj_part_add_button(control->box, "flat arm", "×", set_to(control, NULL)),
                     _("Take %s out"), picked);
  if (picking && !control->fixed && (!control->value || mj_fact_is_list(fact)))
    mj_part_add_text(control->box, MJ_PART_LABEL, "quiet small",
                     mj_fact_is_list(fact) ? _("pick the units") : _("pick the unit"));
}

static GArray *list_choices(const Control *control) {
  const MjFactSpec *fact = control->fact;
  const MjState *state = control->form->state;
  const MjOrder *order = control->form->view->order;
  GArray *choices =
      fact->offer ? mj_array_new(sizeof(MjChoice), NULL) : mj_fact_choices(state->rules, fact);
  if (fact->offer)
    fact->offer(state, order, choices);
  else if (fact->kind >= MJ_FACT_COMMAND && !(fact->kind == MJ_FACT_PIECE && control->value))
    MJ_EACH (const MjPiece, piece, state->pieces) {
      MjChoice choice = {piece->id, mj_name(piece)};
      if (piece->kind != MJ_PIECE_UNIT && mj_order_suits(order, state, fact, piece) &&
          (choices->len < MOST_CHIPS * 5 || mj_same(piece->id, control->value)))
        g_array_append_val(choices, choice);
    }
  return choices;
}

static void add_inputs(const Control *control) {
  const MjFactSpec *fact = control->fact;
  g_autoptr(GArray) choices = list_choices(control);
  gboolean counts = fact->kind == MJ_FACT_NUMBER || fact->kind == MJ_FACT_COUNT;
  if (counts && !choices->len && fact->max && fact->max - fact->min < MOST_NUMBER_BUTTONS)
    add_numbers(control);
  else if (!choices->len && !mj_fact_names_pieces(fact))
    add_field(control);
  if (mj_fact_is_on_roster(fact))
    add_unit_picker(control);
  if (choices->len)
    add_choices(control, choices, control->value);
}

static void add_flag(const Control *control, MjPart *wrap) {
  gboolean on = !control->disabled && mj_same(control->value, "yes");
  gboolean is_counter =
      mj_declared_fact(control->form->view->order->spec, MJ_FACT_OF_PIECE) != NULL;
  MjPart *toggle = mj_part_add_toggle(wrap, "fact", control->label, on,
                                      set_to(control, !on          ? "yes"
                                                      : is_counter ? "no"
                                                                   : NULL));
  mj_part_set_name(toggle, "%s", control->name);
  mj_part_next(toggle)->disabled = control->disabled;
}

/* The unit's column in which a fact stands, or -1 for one about the whole fight. */
static int column_of(const MjFactSpec *fact) {
  return (int)fact->owner - MJ_OF_FIRST;
}

/* A flag that the field has set to "no" is not there to be taken off. */
static gboolean is_from_field(const MjForm *form, const MjFactSpec *fact) {
  return mj_draft_is_from_field(form->draft, fact) &&
         (fact->kind != MJ_FACT_FLAG || mj_order_given(form->view->order, fact)->number);
}

typedef enum { PLACE_FIXED, PLACE_OWN_LINE, PLACE_RUN_IN } Placing;

static void add_fact(const MjForm *form, MjPart *wrap, const MjFactSpec *fact, Placing placing,
                     gboolean disabled) {
  const MjOrder *order = form->view->order;
  const MjPiece *owner = fact->owner ? mj_order_subject(order, form->state, fact->owner) : NULL;
  const char *label = mj_tr(fact->label);
  g_autofree char *name = owner ? g_strdup_printf(_("%s: %s"), owner->id, label) : g_strdup(label);
  Control control = {form, fact,     mj_draft_fact(form->draft, fact),
                     name, disabled, placing == PLACE_FIXED};
  gboolean is_marked = !control.fixed && is_from_field(form, fact);
  g_autofree char *marked = g_strconcat(is_marked ? FIELD_MARK : "", label, NULL);
  control.label = marked;
  if (fact->kind == MJ_FACT_FLAG) {
    add_flag(&control, wrap);
    return;
  }
  control.box =
      control.fixed && mj_fact_is_on_roster(fact)
          ? mj_part_add(wrap, MJ_PART_ROW, "control line")
          : mj_part_add(wrap, MJ_PART_WRAP, placing == PLACE_OWN_LINE ? "control line" : "control");
  mj_part_next(control.box)->disabled = disabled;
  mj_part_add_text(control.box, MJ_PART_LABEL, "fact-label", marked);
  if (!(fact->flags & MJ_FACT_SECRET) || mj_draft_shows_secrets(form->draft)) {
    add_inputs(&control);
  } else if (mj_is_opponents_secret(form->state, form->view->order)) {
    mj_part_add_text(control.box, MJ_PART_LABEL, "quiet", _("secret"));
  } else {
    mj_part_add_toggle(control.box, NULL, _("Show (the other player looks away)"),
                       form->view->uncovered, (MjInput){MJ_INPUT_UNCOVER});
    if (form->view->uncovered)
      add_inputs(&control);
  }
}

/* A card that could be named is already on offer as the draw. */
static gboolean is_drawn_instead(const MjForm *form, const MjFactSpec *fact) {
  if (fact->kind == MJ_FACT_CHOICE && fact->flags & MJ_FACT_OPTIONAL)
    MJ_EACH_IN (const MjRequest, request, form->view->trial->requests)
      if (request->kind == MJ_THROW_PICK && !mj_order_get(form->view->order, fact->id))
        return TRUE;
  return FALSE;
}

/* Where a move goes is given by a drag or a button, and seen on the field. */
static gboolean is_shaped_on_field(const MjForm *form, const MjFactSpec *fact) {
  static const MjFactKey *const FACTS[] = {MJ_FACT_AHEAD,  MJ_FACT_WHEEL, MJ_FACT_TO,
                                           MJ_FACT_FACING, MJ_FACT_INTO,  MJ_FACT_ON,
                                           MJ_FACT_DROP};
  const MjOrderSpec *spec = form->view->order->spec;
  for (gsize i = 0; spec->flags & MJ_ORDER_MOVE && i < G_N_ELEMENTS(FACTS); i++)
    if (fact == mj_declared_fact(spec, FACTS[i]))
      return mj_draft_move_plan(form->draft) != NULL;
  return FALSE;
}

/* Whether the fact can bear on the order before its dice fall. */
static gboolean is_asked(const MjForm *form, const MjFactSpec *fact) {
  const MjTrial *trial = form->view->trial;
  const MjQuestion *question = mj_trial_question(trial, fact->id);
  if (is_drawn_instead(form, fact) || is_shaped_on_field(form, fact))
    return FALSE;
  if (question)
    return !question->late;
  if (fact->flags & MJ_FACT_NAME)
    return !form->fighters[0] || !mj_fact_names_pieces(fact);
  /* A fact that caused a refusal stays in reach, so that it can be taken back. */
  return trial->status == MJ_TRIAL_REFUSED && mj_order_get(form->view->order, fact->id);
}

static gboolean has_fixed_place(const MjForm *form, const MjFactSpec *fact) {
  return form->fighters[1] && !fact->offer &&
         !(fact->flags & (MJ_FACT_NAME | MJ_FACT_LATE | MJ_FACT_RARE));
}

static void add_facts_of(const MjForm *form, MjPart *wrap, int owner) {
  const MjOrderSpec *spec = form->view->order->spec;
  for (int flags = 0; flags < 2; flags++) /* which pack closest when they are together */
    for (const MjFactSpec *fact = spec->facts; fact->id; fact++)
      if (column_of(fact) == owner && has_fixed_place(form, fact) &&
          (fact->kind == MJ_FACT_FLAG) == flags)
        add_fact(form, wrap, fact, PLACE_FIXED, !is_asked(form, fact));
}

/* "F3: Overlaps E3". */
static char *fact_in_words(const MjForm *form, const MjFactSpec *fact, const char *value) {
  const MjOrder *order = form->view->order;
  const MjPiece *owner = fact->owner ? mj_order_subject(order, form->state, fact->owner) : NULL;
  GString *words = g_string_new(NULL);
  if (owner)
    g_string_printf(words, _("%s: %s"), owner->id, mj_tr(fact->label));
  else
    g_string_assign(words, mj_tr(fact->label));
  if (fact->kind != MJ_FACT_FLAG)
    mj_append_part(words, " ",
                   fact->choices ? mj_tr(mj_choice_label(fact->choices, value)) : value);
  return g_string_free(words, FALSE);
}

/* A control with a fixed place has no room for a mark, so the field's facts follow as chips. */
static void add_field_chip(const MjForm *form, MjPart *wrap, const MjFactSpec *fact) {
  g_autofree char *words = fact_in_words(form, fact, mj_order_get(form->view->order, fact->id));
  g_autofree char *text = g_strconcat(FIELD_MARK, words, " ×", NULL);
  MjPart *chip =
      mj_part_add_button(wrap, "fact from-field", text, (MjInput){MJ_INPUT_FACT, NULL, fact->id});
  mj_part_set_name(chip, _("From the field: %s. Take it off"), words);
  mj_part_next(chip)->hint = g_strdup(_("This comes from the field. Press to take it off."));
}

static void add_guess(const MjForm *form, MjPart *wrap, const MjFactSpec *fact, const char *guess) {
  g_autofree char *words = fact_in_words(form, fact, guess);
  g_autofree char *text = g_strconcat("◇ ", words, "?", NULL);
  MjPart *chip =
      mj_part_add_button(wrap, "fact guess", text, (MjInput){MJ_INPUT_FACT, guess, fact->id});
  mj_part_set_name(chip, _("A guess: %s. Take it"), words);
  mj_part_next(chip)->hint =
      g_strdup(_("No move was logged, so this is only a guess. It counts if you press it."));
}

/* Those that the rule would read, before the dice or else after them. */
static void add_guesses(const MjForm *form, MjPart *wrap, gboolean late) {
  g_autoptr(MjTrial) trial = mj_draft_try_guesses(form->draft);
  gboolean any = FALSE;
  if (!trial)
    return;
  MJ_EACH_IN (const MjQuestion, question, trial->questions) {
    const MjFactSpec *fact = question->fact;
    const char *guess = mj_draft_guess(form->draft, fact);
    if (!guess || !question->late != !late ||
        (fact->kind == MJ_FACT_FLAG && !mj_same(guess, "yes")))
      continue;
    any = TRUE;
    if (!mj_order_get(form->view->order, fact->id))
      add_guess(form, wrap, fact, guess);
  }
  if (!any || late)
    return;
  MjPart *toggle =
      mj_part_add_toggle(wrap, "fact", _("Take all guesses"), mj_draft_trusts_field(form->draft),
                         (MjInput){MJ_INPUT_TRUST});
  mj_part_next(toggle)->hint =
      g_strdup(_("The picture is right: its guesses count from now on, until you take one off."));
}

void mj_form_add_follow_up(const MjForm *form, MjPart *wrap, const MjFactSpec *fact) {
  const MjFactSpec *last = NULL;
  add_fact(form, wrap, fact, PLACE_RUN_IN, FALSE);
  MJ_EACH_IN (const MjQuestion, question, form->view->trial->questions)
    last = question->late ? question->fact : last;
  if (fact == last)
    add_guesses(form, wrap, TRUE);
}

static void add_columns(MjPart *parent, MjPart *columns[2]) {
  MjPart *row = mj_part_add(parent, MJ_PART_EVEN_ROW, "columns line");
  for (int column = 0; column < 2; column++)
    columns[column] = mj_part_add(mj_part_add(row, MJ_PART_COLUMN, NULL), MJ_PART_WRAP, NULL);
}

/* The column of the one fighter that the order names, or -1. */
static int column_of_offer(const MjForm *form, const MjOrder *order) {
  gboolean names[2] = {FALSE, FALSE};
  for (int owner = 0; form->fighters[1] && owner < 2; owner++)
    MJ_EACH_IN (const MjFact, fact, order->facts)
      names[owner] |= mj_same(fact->value, form->fighters[owner]->id);
  return names[0] == names[1] ? -1 : names[1];
}

static void add_offers(const MjForm *form, MjPart *rest) {
  MjPart *columns[2] = {0};
  MJ_EACH_IN (const MjOffer, offer, form->view->trial->offers) {
    if (offer->kind == MJ_OFFER_FIRST)
      continue;
    int owner = column_of_offer(form, offer->order);
    g_autofree char *order = mj_order_spell_whole(offer->order);
    if (owner >= 0 && !columns[0])
      add_columns(rest, columns);
    mj_part_add_button(owner < 0 ? rest : columns[owner], NULL, offer->label,
                       (MjInput){MJ_INPUT_ASIDE, order});
  }
}

void mj_form_fill_facts(const MjForm *form) {
  const MjOrderSpec *spec = form->view->order->spec;
  MjPart *rest = form->regions[form->fighters[0] ? MJ_REGION_FIGHT_FACTS : MJ_REGION_ORDER_FACTS];
  MjPart *columns[2] = {0};
  for (int owner = 0; form->fighters[1] && owner < 2; owner++) {
    MjPart *column = mj_part_add(form->regions[MJ_REGION_UNIT_FACTS], MJ_PART_COLUMN, NULL);
    add_facts_of(form, columns[owner] = mj_part_add(column, MJ_PART_WRAP, NULL), owner);
  }
  add_facts_of(form, rest, -1);
  for (const MjFactSpec *fact = spec->facts; fact->id; fact++)
    if (has_fixed_place(form, fact) && is_asked(form, fact) && is_from_field(form, fact))
      add_field_chip(form, rest, fact);
  MjPart *rare[2] = {0};
  for (const MjFactSpec *fact = spec->facts; fact->id; fact++) {
    int owner = form->fighters[1] ? column_of(fact) : -1;
    if (has_fixed_place(form, fact) || !is_asked(form, fact))
      continue;
    if (owner >= 0 && !rare[0])
      add_columns(rest, rare);
    add_fact(form, owner < 0 ? rest : rare[owner], fact,
             form->fighters[0] ? PLACE_RUN_IN : PLACE_OWN_LINE, FALSE);
  }
  add_guesses(form, rest, FALSE);
  if (!form->view->waiting && !form->view->amending)
    add_offers(form, rest);
}
