#include "campaign/mj-clash.h"

#include "campaign/campaign-keys.def"

/* An order brings each force to battle once at most. A damaged file may claim thousands more, and
 * every look at the map would then search for each of them. */
int mj_n_clashes(const MjState *state) {
  gint64 most = MIN((state->n_entries + 1) * (gint64)state->commands->len, MJ_MAX_FIGURE);
  return CLAMP(mj_get(state->game, MJ_CLASHES), 0, (int)most);
}

MjValue mj_value_of_damage(MjDamage damage) {
  const MjValue parts[] = {mj_value_of_piece(damage.unit),
                           mj_value_parse(damage.counter->id),
                           {.number = damage.change}};
  return mj_value_of_list(parts, G_N_ELEMENTS(parts), ":");
}

gboolean mj_damage_from_value(const MjState *state, MjValue value, MjDamage *damage) {
  const MjList *parts = mj_value_items(value);
  const MjPiece *unit = parts->len == 3 ? mj_find(state, mj_value_to_word(parts->items[0])) : NULL;
  *damage = (MjDamage){
      unit,
      unit ? mj_rules_counter(state->rules, unit->kind, mj_value_to_word(parts->items[1])) : NULL};
  return damage->counter && mj_counter_is_drawn(damage->counter) &&
         mj_parse_number(mj_value_to_word(parts->items[2]), &damage->change);
}

const MjList *mj_clash_list(const MjValue *items, guint count) {
  return count ? mj_list_of(items, count) : NULL;
}

const MjList *mj_clash_list_of_pieces(const GPtrArray *pieces) {
  g_autofree MjValue *items = g_new(MjValue, pieces->len + 1);
  MJ_EACH (const MjPiece, piece, pieces)
    items[piece_index] = mj_value_of_piece(piece);
  return mj_clash_list(items, pieces->len);
}

MjValue mj_value_of_clash_list(const MjList *list) {
  return list ? mj_value_of_list(list->items, list->len, ",") : (MjValue){0};
}

gboolean mj_clash_list_has(const MjList *list, const MjPiece *piece) {
  return list && mj_list_has(list, mj_value_of_piece(piece));
}

static int get_number(const MjState *state, const MjVariable *field, int number) {
  return mj_get(state->game, mj_variable_at(field, number));
}

static const char *get_word(const MjState *state, const MjVariable *field, int number) {
  return mj_get_word(state->game, mj_variable_at(field, number));
}

static const MjPiece *get_side(const MjState *state, const MjVariable *field, int number) {
  const MjPiece *side = mj_get_piece(state, state->game, mj_variable_at(field, number));
  return side ? side->side : NULL;
}

static const MjList *get_list(const MjState *state, const MjVariable *field, int number) {
  const MjList *list = mj_get_list(state->game, mj_variable_at(field, number));
  return list->len ? list : NULL;
}

MjClash mj_clash(const MjState *state, int number) {
  int stage = get_number(state, CLASH_STAGE, number);
  MjClash clash = {
      .number = number,
      .stage = (MjStage)CLAMP(stage, 0, MJ_STAGE_OVER),
      .turn = get_number(state, CLASH_TURN, number),
      .square = mj_square_find(mj_campaign_of(state), get_word(state, CLASH_SQUARE, number)),
      .defender = get_side(state, CLASH_DEFENDER, number),
      .forces = get_list(state, CLASH_FORCES, number),
      .reserves = get_list(state, CLASH_RESERVES, number),
      .units = get_list(state, CLASH_UNITS, number),
      .terrain = get_list(state, CLASH_TERRAIN, number),
      .defences = {get_number(state, CLASH_DEFENCES_1, number),
                   get_number(state, CLASH_DEFENCES_2, number)},
      .file = get_word(state, CLASH_FILE, number),
      .winner = get_side(state, CLASH_WINNER, number),
      .major = get_number(state, CLASH_MAJOR, number),
      .commanders = {get_number(state, CLASH_COMMANDERS_1, number),
                     get_number(state, CLASH_COMMANDERS_2, number)},
      .lost = get_list(state, CLASH_LOST, number),
      .damage = get_list(state, CLASH_DAMAGE, number),
      .fingerprint = get_word(state, CLASH_FINGERPRINT, number),
      .movements = get_number(state, CLASH_MOVEMENTS, number),
  };
  gboolean whole =
      clash.square && clash.defender && (clash.winner || clash.stage != MJ_STAGE_RETREAT);
  return whole ? clash : (MjClash){number};
}

GArray *mj_clash_marks(const MjClash *clash) {
  const MjClashMark fields[] = {
      {CLASH_STAGE, {(int)clash->stage}},
      {CLASH_TURN, {clash->turn}},
      {CLASH_SQUARE, mj_value_parse(clash->square ? clash->square->id : NULL)},
      {CLASH_DEFENDER, mj_value_of_piece(clash->defender)},
      {CLASH_FORCES, mj_value_of_clash_list(clash->forces)},
      {CLASH_RESERVES, mj_value_of_clash_list(clash->reserves)},
      {CLASH_UNITS, mj_value_of_clash_list(clash->units)},
      {CLASH_TERRAIN, mj_value_of_clash_list(clash->terrain)},
      {CLASH_DEFENCES_1, {clash->defences[0]}},
      {CLASH_DEFENCES_2, {clash->defences[1]}},
      {CLASH_FILE, mj_value_parse(clash->file)},
      {CLASH_WINNER, mj_value_of_piece(clash->winner)},
      {CLASH_MAJOR, {clash->major}},
      {CLASH_COMMANDERS_1, {clash->commanders[0]}},
      {CLASH_COMMANDERS_2, {clash->commanders[1]}},
      {CLASH_LOST, mj_value_of_clash_list(clash->lost)},
      {CLASH_DAMAGE, mj_value_of_clash_list(clash->damage)},
      {CLASH_FINGERPRINT, mj_value_parse(clash->fingerprint)},
      {CLASH_MOVEMENTS, {clash->movements}},
  };
  GArray *marks = mj_array_new(sizeof(MjClashMark), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    MjClashMark mark = {mj_variable_at(fields[i].variable, clash->number), fields[i].value};
    g_array_append_val(marks, mark);
  }
  return marks;
}

const char *mj_clash_file_made_by(const MjState *state, const MjEntry *entry) {
  if (!mj_campaign_of(state) || !mj_same(entry->verb, "fight"))
    return NULL;
  g_autoptr(MjOrder) order = mj_order_from_entry(state, entry, NULL);
  return order ? g_intern_string(mj_order_word(order, MJ_FACT_OF_FILE)) : NULL;
}

MjClash mj_clash_in_hand(const MjState *state) {
  for (int number = 1; number <= mj_n_clashes(state); number++) {
    MjClash clash = mj_clash(state, number);
    if (clash.stage != MJ_STAGE_NONE && clash.stage != MJ_STAGE_OVER)
      return clash;
  }
  return (MjClash){0};
}

MjClash mj_clash_of_order(const MjState *state, const MjOrder *order) {
  int number = mj_value_parse(mj_order_word(order, MJ_FACT_OF_BATTLE)).number;
  return number ? mj_clash(state, number) : mj_clash_in_hand(state);
}

gboolean mj_clash_has_result(const MjClash *clash) {
  return clash->stage >= MJ_STAGE_RETREAT;
}

MjText *mj_clash_title(const MjClash *clash) {
  return MJ_T("Battle %d at %s", clash->number, mj_square_name(clash->square));
}

MjText *mj_clash_result(const MjClash *clash) {
  if (!mj_clash_has_result(clash))
    return clash->file ? MJ_T("Under way") : MJ_T("Yet to be fought");
  if (!clash->winner)
    return MJ_T("A draw");
  return clash->major ? MJ_T("A major %s victory", mj_name(clash->winner))
                      : MJ_T("A minor %s victory", mj_name(clash->winner));
}

char *mj_clash_summary(const MjClash *clash) {
  g_autoptr(MjText) result = mj_clash_result(clash);
  g_autofree char *words = mj_text_to_string(result);
  return g_strdup_printf(_("Battle %d at %s, turn %d: %s"), clash->number,
                         mj_tr(mj_square_name(clash->square)), clash->turn, words);
}

GPtrArray *mj_pieces_in(const MjState *state, const MjList *list, const MjPiece *side) {
  GPtrArray *pieces = g_ptr_array_new();
  for (guint i = 0; list && i < list->len; i++) {
    const MjPiece *piece = mj_find(state, mj_value_to_word(list->items[i]));
    if (piece && piece->command && (!side || piece->side == side))
      g_ptr_array_add(pieces, (MjPiece *)piece);
  }
  return pieces;
}

GPtrArray *mj_clash_terrain_pieces(const MjClash *clash) {
  const GPtrArray *faces = clash->square->terrain->faces;
  GPtrArray *pieces = g_ptr_array_new();
  for (guint i = 0; clash->terrain && i < clash->terrain->len; i++) {
    guint face = (guint)clash->terrain->items[i].number - 1;
    if (face < faces->len)
      g_ptr_array_add(pieces, faces->pdata[face]);
  }
  return pieces;
}

char *mj_clash_terrain(const MjClash *clash) {
  g_autoptr(GPtrArray) pieces = mj_clash_terrain_pieces(clash);
  GString *out = g_string_new(NULL);
  MJ_EACH (const char, label, pieces)
    mj_append_part(out, ", ", mj_tr(label));
  return g_string_free(out, FALSE);
}

/* As a list for MJ_T(). */
static char *names_in(const MjState *state, const MjList *list, const MjPiece *side) {
  g_autoptr(GPtrArray) pieces = mj_pieces_in(state, list, side);
  GString *names = g_string_new(NULL);
  MJ_EACH (const MjPiece, piece, pieces)
    mj_append_part(names, "\t", mj_short_name(piece));
  return g_string_free(names, FALSE);
}

GPtrArray *mj_clash_side_account(const MjState *state, const MjClash *clash, const MjPiece *side) {
  GPtrArray *out = MJ_LIST_OF(mj_text_free);
  g_autofree char *forces = names_in(state, clash->forces, side);
  g_autofree char *reserves = names_in(state, clash->reserves, side);
  g_autofree char *lost = names_in(state, clash->lost, side);
  int defences = clash->defences[mj_side_index(state, side)];
  int commanders = clash->commanders[mj_side_index(state, side)];
  g_ptr_array_add(out, side == clash->defender ? MJ_T("%s, defending: %s.", mj_name(side), forces)
                                               : MJ_T("%s, attacking: %s.", mj_name(side), forces));
  if (*reserves)
    g_ptr_array_add(out, MJ_T("In reserve: %s.", reserves));
  if (defences)
    g_ptr_array_add(out, MJ_T("Stakes and pavises: %d.", defences));
  if (*lost)
    g_ptr_array_add(out, MJ_T("Lost: %s.", lost));
  if (commanders)
    g_ptr_array_add(out, MJ_T("Commanders lost: %d.", commanders));
  return out;
}

static char *side_account(const MjState *state, const MjClash *clash, const MjPiece *side) {
  g_autoptr(GPtrArray) sentences = mj_clash_side_account(state, clash, side);
  GString *out = g_string_new(NULL);
  MJ_EACH (const MjText, sentence, sentences)
    mj_append_sentence(out, " ", mj_text_copy(sentence));
  return g_string_free(out, FALSE);
}

char *mj_clash_account(const MjState *state, const MjClash *clash) {
  g_autofree char *defence = side_account(state, clash, clash->defender);
  g_autofree char *attack = side_account(state, clash, mj_enemy_side(state, clash->defender));
  g_autofree char *pieces = mj_clash_terrain(clash);
  g_autofree char *terrain = *pieces ? g_strdup_printf(_("Terrain: %s."), pieces) : NULL;
  return g_strjoin("\n", defence, attack, terrain, NULL);
}
