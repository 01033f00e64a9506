/* The input for one die, pool or card. */
#include "draft/form/mj-form-private.h"

#include "engine/log/mj-entry-text.h"

enum { MOST_BUTTONS = 21, BUTTONS_A_ROW = 9, MOST_CARDS = 64 };

static gboolean uses_keypad(const MjRequest *request) {
  return request->kind == MJ_THROW_POOL
             ? request->count >= MOST_BUTTONS
             : request->kind == MJ_THROW_DIE && request->sides >= MOST_BUTTONS;
}

gboolean mj_request_is_plain(const MjRequest *request) {
  return request->kind == MJ_THROW_DIE && !uses_keypad(request) && !request->secret &&
         !request->is_montjoys;
}

/* What came up, or NULL while it is wanted, is a later entry's, or is Montjoy's secret. */
static const MjThrow *shown_throw(const MjForm *form, const MjRequest *request) {
  if (request->thrown < 0 || request->answer >= MJ_LATER_DICE)
    return NULL;
  const MjThrow *thrown =
      &g_array_index(form->view->trial->entry->throws, MjThrow, request->thrown);
  return thrown->secret && thrown->rolled ? NULL : thrown;
}

/* The face or the hits to show as chosen, or -1. */
static int shown_number(const MjForm *form, const MjRequest *request) {
  const MjThrow *thrown = shown_throw(form, request);
  const MjAnswer *answer = mj_draft_answer(form->draft, request->answer);
  if (thrown)
    return thrown->value;
  return answer && answer->kind <= MJ_ANSWER_HITS ? answer->value.number : -1;
}

static void name_answer(MjPart *button, const MjRequest *request, const char *answer) {
  g_autofree char *whose = mj_text_to_string(request->label);
  mj_part_set_name(button,
                   request->kind != MJ_THROW_POOL ? _("%s, die: %s")
                   : request->saves               ? _("%s, saves: %s")
                                                  : _("%s, hits: %s"),
                   whose, answer);
}

static MjPart *add_numbers(const MjForm *form, MjPart *list, const MjRequest *request) {
  gboolean pool = request->kind == MJ_THROW_POOL;
  MjPart *grid = mj_part_add(list, MJ_PART_STACK, "faces");
  MjPart *row = NULL;
  int count = pool ? request->count + 1 : request->sides;
  int chosen = shown_number(form, request);
  int rows = (count + BUTTONS_A_ROW - 1) / BUTTONS_A_ROW;
  int across = (count + rows - 1) / rows;
  int placed = 0;
  for (int i = 0, last = -1; i < count; i++) {
    int number = pool ? i : request->faces ? g_array_index(request->faces, int, i) : i + 1;
    if (number == last)
      continue;
    if (placed++ % across == 0)
      row = mj_part_add(grid, MJ_PART_EVEN_ROW, "faces");
    MjAnswer answer = {pool ? MJ_ANSWER_HITS : MJ_ANSWER_VALUE, {.number = last = number}};
    const char *label = mj_value_to_word(answer.value);
    name_answer(
        mj_part_add_toggle(row, rows > 1 ? "die low" : "die", label, number == chosen,
                           (MjInput){MJ_INPUT_ANSWER, .place = request->answer, .answer = answer}),
        request, label);
  }
  for (; rows > 1 && placed % across; placed++)
    mj_part_add(row, MJ_PART_COLUMN, NULL);
  return grid;
}

static MjPart *add_cards(const MjForm *form, MjPart *list, const MjRequest *request) {
  MjPart *wrap = mj_part_add(list, MJ_PART_WRAP, NULL);
  const MjThrow *thrown = shown_throw(form, request);
  MJ_EACH_IN (const MjChoice, choice, request->choices) {
    gboolean active = thrown && mj_same(thrown->pick, choice->id);
    if (!request->secret && (active || choice_index < MOST_CARDS))
      mj_part_add_toggle(wrap, "fact", mj_tr(choice->label), active,
                         (MjInput){MJ_INPUT_ANSWER, .place = request->answer,
                                   .answer = {MJ_ANSWER_VALUE, mj_value_parse(choice->id)}});
  }
  return wrap;
}

static void add_chart(MjPart *row, const MjRequest *request, int thrown) {
  MjPart *chart = mj_part_add(row, MJ_PART_CHART, "fill");
  g_autoptr(GString) name = g_string_new(NULL);
  int from = 0;
  MJ_EACH_IN (const MjBand, band, request->bands) {
    const char *label = band->label ? g_intern_string(mj_tr(band->label)) : NULL;
    g_autofree char *part = g_strdup_printf(_("up to %d: %s"), band->up_to, label ? label : "");
    mj_append_part(name, MJ_SEMICOLON, part);
    mj_part_add_slice(chart, (MjSlice){band->up_to - from, band->harm, .label = label});
    from = band->up_to;
  }
  mj_part_set_name(chart, "%s", name->str);
  mj_part_next(chart)->hint = g_strdup(name->str);
  mj_part_next(chart)->marker = thrown;
}

static MjPart *add_figure(const MjForm *form, MjPart *list, const MjRequest *request) {
  MjPart *row = mj_part_add(list, MJ_PART_ROW, NULL);
  int number = shown_number(form, request);
  g_autofree char *label = number >= 0 ? g_strdup_printf("%d", number) : g_strdup("–");
  name_answer(mj_part_add_toggle(row, "die figure-die", label, number >= 0,
                                 (MjInput){MJ_INPUT_AIM, .place = request->answer}),
              request, label);
  if (request->bands)
    add_chart(row, request, number);
  return row;
}

static char *make_caption(const MjForm *form, const MjRequest *request, gboolean labelled) {
  GString *caption = g_string_new(NULL);
  const MjAnswer *answer = mj_draft_answer(form->draft, request->answer);
  g_autofree char *pool = request->kind == MJ_THROW_POOL ? mj_pool_describe(request) : NULL;
  if (labelled)
    mj_text_append(request->label, caption);
  mj_append_part(caption, " · ", pool);
  if (request->secret)
    mj_append_part(caption, " · ",
                   answer && answer->kind > MJ_ANSWER_HITS ? _("rolled in secret") : _("secret"));
  return g_string_free(caption, FALSE);
}

void mj_form_add_die(const MjForm *form, MjPart *list, const MjRequest *request,
                     gboolean labelled) {
  MjPart *box = mj_part_add(list, MJ_PART_STACK, "throw");
  g_autofree char *caption = make_caption(form, request, labelled);
  mj_part_add_text(box, MJ_PART_PARAGRAPH, "small", caption);
  if (request->is_montjoys)
    return;
  MjPart *input = request->kind == MJ_THROW_PICK ? add_cards(form, box, request)
                  : uses_keypad(request)         ? add_figure(form, box, request)
                                                 : add_numbers(form, box, request);
  mj_part_next(input)->aimed = form->view->aim == request->answer;
}

void mj_form_add_keypad(MjPart *list, const GArray *requests) {
  gboolean wanted = FALSE;
  MJ_EACH_IN (const MjRequest, request, requests)
    wanted |= uses_keypad(request);
  if (!wanted)
    return;
  MjPart *keys = mj_part_add(list, MJ_PART_EVEN_ROW, "faces");
  for (const char *digit = "1234567890"; *digit; digit++) {
    const char label[] = {*digit, '\0'};
    mj_part_set_name(
        mj_part_add_button(keys, "die low", label, (MjInput){MJ_INPUT_KEY, .key = *digit}),
        _("Digit %s"), label);
  }
  mj_part_set_name(mj_part_add_button(keys, "die low", "←", (MjInput){MJ_INPUT_KEY, .key = '\b'}),
                   "%s", _("Rub out the last die"));
}
