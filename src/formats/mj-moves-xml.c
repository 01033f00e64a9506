/* The moves of bases, in a report and back from it. */
#include "engine/ground/mj-survey.h"
#include "formats/mj-field-xml.h"
#include "formats/mj-report-xml.h"

typedef struct {
  MjPlace place;
  gboolean has_place;
  MjCertainty certainty;
} Stance;

struct MjMoveWriter {
  const MjState *state; /* at the end, when it has every piece */
  MjField *field;       /* its starts are where the battle opened */
  Stance *stances;      /* by the pieces' places in the state */
};

static MjPlace on_table(const MjField *field, MjPlace place) {
  return (MjPlace){CLAMP(place.x, 0, field->width), CLAMP(place.y, 0, field->depth), place.facing};
}

static void add_starts(MjMoveWriter *moves, const GPtrArray *pieces) {
  MJ_EACH (const MjPiece, piece, pieces) {
    MjStart start = {piece->id};
    if (!mj_place_of(piece, &start.place))
      continue;
    start.place = on_table(moves->field, start.place);
    g_array_append_val(moves->field->starts, start);
    moves->stances[mj_find(moves->state, piece->id)->place] =
        (Stance){start.place, TRUE, (MjCertainty)mj_get(piece, MJ_ASSUMED)};
  }
}

MjMoveWriter *mj_move_writer_new(MjBattle *battle) {
  if (!mj_battle_scenario(battle)->field)
    return NULL;
  g_autoptr(MjBattle) opening = mj_battle_fork(battle, 0);
  const MjState *state = mj_battle_state(battle);
  MjMoveWriter *moves = g_new(MjMoveWriter, 1);
  *moves = (MjMoveWriter){state, mj_field_copy(mj_battle_scenario(battle)->field),
                          g_new0(Stance, state->pieces->len)};
  g_array_set_size(moves->field->starts, 0);
  MJ_EACH (const MjPiece, side, mj_battle_state(opening)->sides)
    MJ_EACH (const MjPiece, command, side->commands)
      add_starts(moves, command->units);
  add_starts(moves, mj_battle_state(opening)->objectives);
  return moves;
}

void mj_move_writer_free(MjMoveWriter *moves) {
  mj_field_unref(moves->field);
  g_free(moves->stances);
  g_free(moves);
}

/* Returns whether the change is to where or how a piece stands. */
static gboolean follow(Stance *stance, const MjChange *change) {
  if (mj_change_is_to(change, MJ_PLACE)) {
    MjValue at = mj_value_as(change->to, MJ_VALUE_POINT);
    stance->has_place = at.kind == MJ_VALUE_POINT;
    if (stance->has_place)
      stance->place = (MjPlace){at.point.x, at.point.y, stance->place.facing};
  } else if (mj_change_is_to(change, MJ_FACING)) {
    stance->place.facing = mj_turned(change->to.number, 0);
  } else if (mj_change_is_to(change, MJ_ASSUMED)) {
    stance->certainty = (MjCertainty)change->to.number;
  } else {
    return FALSE;
  }
  return TRUE;
}

void mj_write_moves(MjMoveWriter *moves, const MjEntry *entry, MjWriter *writer) {
  if (!moves)
    return;
  g_autoptr(GPtrArray) moved = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  const MjChange *put_away = NULL;
  MJ_EACH_IN (const MjChange, change, entry->changes) {
    MjPiece *piece = (MjPiece *)mj_find(moves->state, change->piece);
    if (mj_change_is_to(change, MJ_FIELD_AWAY))
      put_away = change;
    else if (piece && piece->kind >= MJ_PIECE_UNIT &&
             follow(&moves->stances[piece->place], change) && g_hash_table_add(seen, piece))
      g_ptr_array_add(moved, piece);
  }
  MJ_EACH (const MjPiece, piece, moved) {
    const Stance *stance = &moves->stances[piece->place];
    if (!stance->has_place)
      continue;
    mj_write_open(writer, "moved");
    mj_write_attribute(writer, "id", piece->id);
    mj_place_to_xml(moves->field, on_table(moves->field, stance->place), writer);
    mj_write_yes(writer, "assumed", stance->certainty != MJ_PLACE_KNOWN);
    mj_write_yes(writer, "guessed", stance->certainty == MJ_PLACE_GUESSED);
    mj_write_close(writer);
  }
  if (put_away)
    mj_write_element(writer, "field-in-play", put_away->to.number ? "no" : "yes");
}

void mj_write_opening_field(const MjMoveWriter *moves, MjWriter *writer) {
  mj_field_to_xml(moves ? moves->field : NULL, writer);
}

/* piece is NULL for one that comes in this entry. */
static void add_change(MjEntry *entry, const MjPiece *piece, const char *id,
                       const MjVariable *variable, MjValue value) {
  MjChange change = {id, mj_key_symbol(&variable->key),
                     piece ? mj_get_value(piece, variable) : (MjValue){0}, value};
  g_array_append_val(entry->changes, change);
}

static gboolean read_move(const MjNode *node, const MjState *state, MjEntry *entry,
                          GError **error) {
  const MjField *field = state->rules->scenario->field;
  const char *id = NULL;
  MjPlace place;
  if (!field)
    return mj_node_fail(node, error, _("Nothing can move in a report that has no <field>."));
  if (!mj_node_check(node, "id x y", NULL, error) || !mj_node_id(node, "id", &id, error) ||
      !mj_place_from_xml(field, node, &place, error))
    return FALSE;
  const MjPiece *piece = mj_find(state, id);
  if (piece && piece->kind < MJ_PIECE_UNIT)
    return mj_node_fail(node, error, _("There is no unit or objective “%s” to place."), id);
  id = piece ? piece->id : id;
  add_change(entry, piece, id, MJ_PLACE, mj_value_of_place(place));
  add_change(entry, piece, id, MJ_FACING, (MjValue){.number = place.facing});
  int certainty = mj_node_flag(node, "guessed") ? MJ_PLACE_GUESSED : mj_node_flag(node, "assumed");
  add_change(entry, piece, id, MJ_ASSUMED, (MjValue){.number = certainty});
  return TRUE;
}

gboolean mj_moves_from_xml(const MjNode *node, const MjState *state, MjEntry *entry,
                           GError **error) {
  MJ_EACH (const MjNode, child, node->children) {
    if (mj_node_is(child, "moved") && !read_move(child, state, entry, error))
      return FALSE;
    if (mj_node_is(child, "field-in-play"))
      add_change(entry, state->game, state->game->id, MJ_FIELD_AWAY,
                 (MjValue){.number = child->text && g_str_equal(child->text->str, "no")});
  }
  return TRUE;
}
