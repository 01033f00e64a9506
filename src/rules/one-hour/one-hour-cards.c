/* Chance cards and their effects. */
#include "rules/one-hour/one-hour-private.h"

typedef struct {
  const char *id; /* in the deck's column "effect" */
  gboolean on_enemy;
  gboolean (*suits)(const MjPiece *unit); /* NULL: any unit on the table */
  void (*apply)(MjRun *run, const MjRow *card, const MjPiece *unit);
} Effect;

/* The die in one of the card's columns. One with a single face is not thrown. */
static int throw_amount(MjRun *run, const MjRow *card, const MjColumnKey *column,
                        const MjPiece *unit, const char *sum) {
  const MjCell *cell = mj_cell(card, column);
  if (!cell || cell->number <= 1)
    return cell ? cell->number : 0;
  MjTally *tally = mj_tally(run, unit, unit ? NULL : mj_text_label(card->label));
  mj_tally_sum(tally, mj_text_label(sum));
  int face = mj_throw(run, &(MjDie){.sides = cell->number, .tally = tally},
                      unit ? MJ_T("Hits for %s", unit->id) : MJ_T("How many units"));
  mj_tally_append(tally, (MjTerm){MJ_TERM_DIE, mj_going(run) ? face : 0, MJ_T("d%d", cell->number),
                                  cell->unconfirmed});
  return face;
}

static void give_initiative(MjRun *run, const MjRow *card G_GNUC_UNUSED, const MjPiece *unit) {
  mark_turn(run, unit, INITIATIVE);
  mj_outcome(run, unit, "initiative", MJ_HARM_GOOD, MJ_T("%s may act twice", unit->id));
}

static void rally(MjRun *run, const MjRow *card, const MjPiece *unit) {
  int thrown = throw_amount(run, card, COL_HITS, unit, N_("Hits removed"));
  int hits = MIN(thrown, mj_get(unit, HITS));
  mj_change(run, unit, HITS, -hits);
  mj_outcome(run, unit, "rallies", MJ_HARM_GOOD,
             MJ_TN("%s sheds %d hit", "%s sheds %d hits", hits, unit->id, hits));
}

static void panic(MjRun *run, const MjRow *card, const MjPiece *unit) {
  one_hour_inflict(run, unit, throw_amount(run, card, COL_HITS, unit, N_("Hits")));
}

static void stop_shooting(MjRun *run, const MjRow *card G_GNUC_UNUSED, const MjPiece *unit) {
  mark_turn(run, unit, NO_SHOT);
  mj_outcome(run, unit, "no-ammunition", MJ_HARM_LIGHT, MJ_T("%s cannot shoot", unit->id));
}

static void stop_moving(MjRun *run, const MjRow *card G_GNUC_UNUSED, const MjPiece *unit) {
  mark_turn(run, unit, NO_MOVE);
  mj_outcome(run, unit, "confused", MJ_HARM_LIGHT, MJ_T("%s cannot move", unit->id));
}

static gboolean has_hits(const MjPiece *unit) {
  return mj_get(unit, HITS) > 0 || mj_is_in_doubt(unit);
}

static const Effect EFFECTS[] = {
    {"initiative", FALSE, NULL, give_initiative},
    {"rally", FALSE, has_hits, rally},
    {"enemy-panic", TRUE, NULL, panic},
    {"panic", FALSE, NULL, panic},
    {"no-ammunition", FALSE, can_shoot, stop_shooting},
    {"confusion", FALSE, NULL, stop_moving},
};

static gboolean can_befall(const Effect *effect, const MjPiece *unit) {
  return mj_is_on_table(unit) && !mj_get(unit, SHELTERED) &&
         (!effect->suits || effect->suits(unit));
}

static void take_named(MjRun *run, const MjRow *card, const Effect *effect, const MjPiece *side,
                       GPtrArray *units) {
  int most = mj_cell_number(card, COL_UNITS);
  MJ_EACH (MjPiece, unit, mj_fact_pieces(run, FACT_UNITS)) {
    if (unit->side != side)
      mj_refuse(run, MJ_T("This card falls on the %s side, and %s is not on it.", mj_name(side),
                          unit->id));
    else if (mj_check_present(run, unit) && !can_befall(effect, unit))
      mj_breach(run, MJ_T("This card cannot fall on %s.", unit->id));
    g_ptr_array_add(units, unit);
  }
  if ((int)units->len > most)
    mj_breach(run, MJ_TN("This card falls on %d unit at most.",
                         "This card falls on %d units at most.", most, most));
}

static void pick_at_random(MjRun *run, const MjRow *card, const Effect *effect, const MjPiece *side,
                           GPtrArray *units) {
  g_autoptr(GArray) choices = mj_array_new(sizeof(MjChoice), NULL);
  MJ_EACH (const MjPiece, unit, side->units) {
    MjChoice choice = {unit->id, unit->id, .weight = 1};
    if (can_befall(effect, unit))
      g_array_append_val(choices, choice);
  }
  int count = choices->len > 1 ? throw_amount(run, card, COL_UNITS, NULL, N_("Units"))
                               : mj_cell_number(card, COL_UNITS);
  gboolean takes_all = count >= (int)choices->len;
  for (int i = 0; i < count && choices->len > 0 && mj_going(run); i++) {
    guint place = takes_all ? 0 : mj_pick(run, choices, NULL, MJ_T("Which unit"));
    const char *id = g_array_index(choices, MjChoice, place).id;
    g_ptr_array_add(units, (MjPiece *)mj_find(run->state, id));
    g_array_remove_index(choices, place);
  }
}

static void carry_out(MjRun *run, const MjRow *card, const Effect *effect, const MjPiece *side) {
  const MjPiece *target = effect->on_enemy ? mj_enemy_side(run->state, side) : side;
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  g_autoptr(GArray) befallen = mj_array_new(sizeof(MjValue), NULL);
  if (mj_fact_word(run, FACT_UNITS))
    take_named(run, card, effect, target, units);
  else
    pick_at_random(run, card, effect, target, units);
  if (units->len == 0)
    mj_say(run, MJ_LINE_REASON, MJ_T("There is no unit for it to fall on."));
  MJ_EACH (const MjPiece, unit, units) {
    effect->apply(run, card, unit);
    MjValue value = mj_value_of_piece(unit);
    g_array_append_val(befallen, value);
  }
  mj_set_value(run, side, CARD_UNITS,
               mj_value_of_list((const MjValue *)befallen->data, befallen->len, ", "));
}

static gboolean uses_cards(const MjLoadedRules *rules) {
  return mj_rules_option_on(rules, OPT_CHANCE_CLASSIC) ||
         mj_rules_option_on(rules, OPT_CHANCE_HIDDEN) ||
         mj_rules_option_on(rules, OPT_CHANCE_UNEVEN);
}

const MjPiece *one_hour_card_due(const MjState *state) {
  const MjPiece *first = mj_first_side(state);
  const MjPiece *side = mj_bound(state);
  if (!uses_cards(state->rules))
    return NULL;
  if (uses_bag(state))
    side = this_turn(state, first, CARD_TURN) ? mj_enemy_side(state, first) : first;
  return side && !this_turn(state, side, CARD_TURN) ? side : NULL;
}

gboolean one_hour_check_cards(MjRun *run) {
  const MjPiece *side = one_hour_card_due(run->state);
  if (!side)
    return TRUE;
  mj_breach(run, MJ_T("The %s chance card has not been drawn.", mj_name(side)));
  mj_offer(run, MJ_OFFER_PLAIN, MJ_T("Draw the card"),
           mj_order_about(run->state->rules, "card", NULL));
  return FALSE;
}

static gboolean by_drawer(const MjState *state, const MjOrder *order, const MjPiece *side) {
  return one_hour_card_due(state) == side &&
         (!mj_order_fact(order, FACT_SIDE) || mj_order_names(order, FACT_SIDE, side));
}

static const MjPiece *drawing_side(MjRun *run) {
  const MjState *state = run->state;
  if (mj_order_word(run->order, FACT_SIDE))
    return mj_fact_piece(run, FACT_SIDE);
  const MjPiece *side = one_hour_card_due(state) ? one_hour_card_due(state) : mj_bound(state);
  return side ? side : mj_first_side(state);
}

static void draw_card(MjRun *run) {
  const MjState *state = run->state;
  const MjPiece *side = drawing_side(run);
  /* Translators: the first %s is a side's name, such as "French". */
  mj_title(run, MJ_T("%s chance card", mj_name(side)));
  if (!uses_bag(state))
    mj_check_bound(run, side);
  if (this_turn(state, side, CARD_TURN))
    mj_breach(run, MJ_T("The %s card for this turn has been drawn.", mj_name(side)));

  g_autoptr(GArray) deck = one_hour_deck(run, side);
  /* Not read as a fact, which would have the window ask twice: the pick has the same choices. */
  guint place = mj_pick(run, deck, mj_order_word(run->order, FACT_CARD), MJ_T("The card"));
  if (!mj_going(run))
    return;
  const MjRow *card = mj_rows(state->rules, SHEET_DECK)->pdata[place];
  one_hour_discard(run, side, card);
  mj_set_word(run, side, CARD, card->id);
  mj_set(run, side, CARD_UNITS, 0);
  mark_turn(run, side, CARD_TURN);
  mj_outcome(run, side, "card", MJ_HARM_NONE, mj_text_label(card->label));
  if (mj_cell_text(card, MJ_COL_TEXT))
    mj_say(run, MJ_LINE_REASON, mj_text_label(mj_cell_text(card, MJ_COL_TEXT)));
  for (gsize i = 0; i < G_N_ELEMENTS(EFFECTS); i++)
    if (mj_cell_has(card, COL_EFFECT, EFFECTS[i].id))
      carry_out(run, card, &EFFECTS[i], side);
}

void one_hour_show_cards(const MjState *state, MjBoard *board) {
  MJ_EACH (const MjPiece, side, state->sides) {
    const MjRow *card = mj_sheet_row(mj_sheet(state->rules, SHEET_DECK), mj_get_word(side, CARD));
    if (!card || !this_turn(state, side, CARD_TURN) ||
        (!uses_bag(state) && side != mj_bound(state)))
      continue;
    const char *units = mj_get_word(side, CARD_UNITS);
    GString *detail = g_string_new(mj_tr(mj_cell_text(card, MJ_COL_TEXT)));
    g_autofree char *whom = units ? g_strdup_printf(_("It falls on %s."), units) : NULL;
    mj_append_part(detail, " ", whom);
    MjDisplay *display = mj_board_add(
        /* Translators: the first %s is a side's name, such as "French". */
        board, MJ_DISPLAY_CARDS, g_strdup_printf(_("%s chance card"), mj_tr(mj_name(side))), NULL);
    display->side = side;
    MjItem *item =
        mj_display_add(display, g_strdup(mj_tr(card->label)), g_string_free(detail, FALSE));
    item->colour = side->colour;
    item->current = TRUE;
  }
}

static gboolean card_is_due(const MjState *state) {
  return one_hour_card_due(state) != NULL;
}

static const MjOrderSpec ORDER = {
    "card",
    N_("Draw the card"),
    N_("Draw a chance card, or name the one that came from a real deck."),
    draw_card,
    (const MjFactSpec[]){{"card", N_("Card drawn"), MJ_FACT_CHOICE, MJ_FACT_NAME | MJ_FACT_OPTIONAL,
                          .sheet = "deck"},
                         {"side", N_("Side"), .kind = MJ_FACT_SIDE},
                         {"units", N_("Falls on"), MJ_FACT_UNITS, .flags = MJ_FACT_LATE},
                         {0}},
    .applies = card_is_due,
    .given_by = by_drawer};

void one_hour_declare_cards(MjLoadedRules *rules) {
  if (uses_cards(rules))
    mj_declare_order(rules, &ORDER);
}
