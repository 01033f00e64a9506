/* A report gives the pieces as they ended, and every change. Taking the changes back gives the
 * pieces as they began. */
#include "report/replay/mj-replay.h"

#include "base/mj-file.h"
#include "formats/mj-battle-xml.h"
#include "formats/mj-catalogue.h"
#include "formats/mj-field-xml.h"
#include "formats/mj-report-xml.h"
#include "formats/mj-table-xml.h"
#include "report/replay/mj-replay-entry.h"
#include "scenario/mj-leader.h"

enum { VERSION = 1 };

typedef struct {
  const MjNode *root;
  MjScenario *scenario;
  GHashTable *pieces; /* from an id to the scenario's piece */
  GHashTable *units;  /* their ids */
  GPtrArray *entries; /* MjEntry */
  GPtrArray *nodes;   /* MjNode: where each entry came from */
} Rebuild;

static void rebuild_clear(Rebuild *rebuild) {
  mj_scenario_free(rebuild->scenario);
  g_hash_table_unref(rebuild->pieces);
  g_hash_table_unref(rebuild->units);
  g_ptr_array_unref(rebuild->entries);
  g_ptr_array_unref(rebuild->nodes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rebuild, rebuild_clear)

static const MjNode *need_child(const MjNode *node, const char *name, GError **error) {
  const MjNode *child = mj_node_child(node, name);
  if (!child)
    mj_node_fail(node, error, _("<%s> needs its “%s”."), node->name, name);
  return child;
}

static MjRuleTable *read_table(const MjNode *root, GError **error) {
  const MjNode *own = mj_node_child(root, "table");
  if (own)
    return (own = need_child(own, "rules", error)) ? mj_table_from_stored_xml(own, error) : NULL;
  MjRuleTable *table = mj_catalogue_table(mj_node_get(root, "rules"), error);
  if (!table)
    mj_node_blame(root, error);
  return table;
}

static gboolean read_scenario(Rebuild *rebuild, GError **error) {
  const MjNode *root = rebuild->root;
  const MjNode *rules = need_child(root, "rules", error);
  const char *id = NULL;
  if (!rules || !mj_node_check(root, "rules title scenario", NULL, error) ||
      !mj_node_id(root, "scenario", &id, error))
    return FALSE;
  g_autoptr(MjRuleTable) table = read_table(root, error);
  if (!table)
    return FALSE;
  MjScenario *scenario = rebuild->scenario = mj_scenario_new(id, mj_node_get(root, "title"), table);
  scenario->summary = g_strdup(mj_node_get(root, "summary"));
  g_hash_table_insert(rebuild->pieces, (char *)scenario->game->id, scenario->game);
  MJ_EACH (const MjNode, option, rules->children) {
    if (!mj_node_is(option, "option"))
      continue;
    if (!mj_node_check(option, "name value", NULL, error))
      return FALSE;
    if (!mj_scenario_set_option(scenario, mj_node_get(option, "name"), mj_node_get(option, "value"),
                                error))
      return mj_node_blame(option, error);
  }
  return mj_node_id(root, "first", &scenario->first, error) &&
         mj_node_int(root, "turns", &scenario->turns, error);
}

static gboolean read_counters(MjPiece *piece, const MjNode *node, GError **error) {
  MJ_EACH (const MjNode, child, node->children) {
    if (!mj_node_is(child, "counter") && !mj_node_is(child, "setting"))
      continue;
    if (!mj_node_check(child, "name value", NULL, error))
      return FALSE;
    mj_piece_put(piece, mj_node_get(child, "name"), mj_value_parse(mj_node_get(child, "value")));
  }
  if (mj_node_get(node, MJ_ID(MJ_STATUS)))
    mj_piece_put(piece, MJ_ID(MJ_STATUS), mj_value_parse(mj_node_get(node, MJ_ID(MJ_STATUS))));
  if (mj_node_flag(node, MJ_ID(MJ_ROUTED)))
    mj_piece_put(piece, MJ_ID(MJ_ROUTED), (MjValue){.number = 1});
  return TRUE;
}

static gboolean read_piece(Rebuild *rebuild, const MjNode *node, MjPieceKind kind,
                           const char *parent, GError **error) {
  const char *id = NULL;
  if (!mj_node_check(node, kind == MJ_PIECE_UNIT ? "id name type" : "id name", NULL, error) ||
      !mj_node_id(node, "id", &id, error))
    return FALSE;
  MjPiece *piece = mj_piece_new(kind, id, parent);
  g_ptr_array_add(rebuild->scenario->pieces, piece);
  if (!g_hash_table_insert(rebuild->pieces, (char *)id, piece))
    return mj_node_fail(node, error, _("The id “%s” is used twice."), id);
  if (kind == MJ_PIECE_UNIT)
    g_hash_table_add(rebuild->units, (char *)id);
  piece->name = g_strdup(mj_node_get(node, "name"));
  piece->leader = g_strdup(mj_node_get(node, "leader"));
  piece->note = g_strdup(mj_node_get(node, "note"));
  piece->colour = g_intern_string(mj_node_get(node, "colour"));
  piece->letter = kind == MJ_PIECE_SIDE ? id : NULL;
  if (!mj_node_id(node, "type", &piece->type, error) ||
      !mj_node_id(node, "letter", &piece->letter, error) || !read_counters(piece, node, error))
    return FALSE;
  MJ_EACH (const MjNode, child, node->children)
    if (kind < MJ_PIECE_UNIT && mj_node_is(child, mj_piece_kind_names[kind + 1]) &&
        !read_piece(rebuild, child, kind + 1, id, error))
      return FALSE;
  return TRUE;
}

static gboolean read_pieces(Rebuild *rebuild, GError **error) {
  MJ_EACH (const MjNode, node, rebuild->root->children) {
    int kind = mj_name_index(mj_piece_kind_names, node->name);
    if (kind == MJ_PIECE_GAME && !read_counters(rebuild->scenario->game, node, error))
      return FALSE;
    if ((kind == MJ_PIECE_SIDE || kind == MJ_PIECE_OBJECTIVE) &&
        !read_piece(rebuild, node, (MjPieceKind)kind, NULL, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean read_log(Rebuild *rebuild, GError **error) {
  const MjNode *log = need_child(rebuild->root, "log", error);
  if (!log)
    return FALSE;
  MJ_EACH (MjNode, node, log->children) {
    if (!mj_node_is(node, "entry"))
      continue;
    MjEntry *entry = mj_replay_entry(node, rebuild->units, error);
    if (!entry)
      return FALSE;
    g_ptr_array_add(rebuild->entries, entry);
    g_ptr_array_add(rebuild->nodes, node);
  }
  return TRUE;
}

/* A piece that arrived goes out of the scenario, and into the change that brings it. */
static gboolean take_back(Rebuild *rebuild, MjChange *change, const MjNode *node, GError **error) {
  MjPiece *piece = g_hash_table_lookup(rebuild->pieces, change->piece);
  guint place = 0;
  if (!piece || (!change->counter && !g_ptr_array_find(rebuild->scenario->pieces, piece, &place)))
    return mj_node_fail(node, error, _("There is no “%s” in this battle."), change->piece);
  if (change->counter) {
    mj_put_changeable(piece, change->counter, change->from);
  } else {
    g_hash_table_remove(rebuild->pieces, change->piece);
    change->added = g_ptr_array_steal_index(rebuild->scenario->pieces, place);
  }
  return TRUE;
}

static gboolean wind_back(Rebuild *rebuild, GError **error) {
  for (guint n = rebuild->entries->len; n-- > 0;) {
    GArray *changes = ((MjEntry *)rebuild->entries->pdata[n])->changes;
    for (guint i = changes->len; i-- > 0;)
      if (!take_back(rebuild, &g_array_index(changes, MjChange, i), rebuild->nodes->pdata[n],
                     error))
        return FALSE;
  }
  return TRUE;
}

/* Its places are those of the opening, so it is read once the pieces are as they began. */
static gboolean read_field(Rebuild *rebuild, GError **error) {
  const MjNode *node = mj_node_child(rebuild->root, "field");
  MjField *field = node ? mj_field_from_xml(node, rebuild->scenario, error) : NULL;
  mj_scenario_set_field(rebuild->scenario, field);
  return field || !node;
}

static void mark_game(MjEntry *entry, const MjPiece *game, const char *mark, MjValue value) {
  MjChange change = {game->id, g_intern_static_string(mark), mj_piece_value(game, mark), value};
  if (!mj_value_equal(change.from, change.to))
    g_array_append_val(entry->changes, change);
}

/* The engine's own marks follow from the entry's attributes and sentences. */
static void mark_sequence(const Rebuild *rebuild, MjEntry *entry, const MjNode *node,
                          const MjPiece *game) {
  const MjNode *result = mj_node_child(rebuild->root, "result");
  mark_game(entry, game, MJ_ID(MJ_TURN), (MjValue){.number = entry->turn});
  mark_game(entry, game, MJ_ID(MJ_BOUND), mj_value_parse(mj_node_get(node, "bound")));
  gboolean ends = mj_entry_find_line(entry, MJ_LINE_VERDICT) != NULL;
  if (ends || mj_node_flag(node, "resumes"))
    mark_game(entry, game, MJ_ID(MJ_FINISHED), (MjValue){.number = ends});
  if (ends && result)
    mark_game(entry, game, MJ_ID(MJ_WINNER), mj_value_parse(mj_node_get(result, "winner")));
}

/* The report has the counters as the rules set them up, but not the marks: which side scores, say.
 */
static MjBattle *begin(const MjScenario *scenario, GError **error) {
  g_autoptr(MjBattle) fresh = mj_battle_begin(scenario, 0, error);
  if (!fresh)
    return NULL;
  const MjState *state = mj_battle_state(fresh);
  g_autoptr(MjEntry) opening = mj_entry_new();
  MJ_EACH_IN (const MjChange, change, mj_battle_stored_entry(fresh, 0)->changes)
    if (!change->added &&
        !mj_rules_counter(state->rules, mj_find(state, change->piece)->kind, change->counter))
      g_array_append_val(opening->changes, *change);
  return mj_battle_new(state->rules->system, scenario, 0, opening, error);
}

static MjBattle *play_forward(const Rebuild *rebuild, GError **error) {
  g_autoptr(MjBattle) battle = begin(rebuild->scenario, error);
  if (!battle) {
    mj_node_blame(rebuild->root, error);
    return NULL;
  }
  MJ_EACH (MjEntry, entry, rebuild->entries) {
    const MjNode *node = rebuild->nodes->pdata[entry_index];
    mark_sequence(rebuild, entry, node, mj_battle_state(battle)->game);
    if (!mj_moves_from_xml(node, mj_battle_state(battle), entry, error))
      return NULL;
    if (!mj_battle_replay(battle, MJ_RECORD_ENTRY, entry, error)) {
      mj_node_blame(node, error);
      return NULL;
    }
  }
  MJ_EACH (const MjNode, node, rebuild->root->children)
    if (mj_node_is(node, "words") && !mj_words_from_xml(node, battle, error))
      return NULL;
  mj_battle_make_read_only(battle);
  return g_steal_pointer(&battle);
}

MjBattle *mj_replay_from_xml(GBytes *bytes, const char *file, GError **error) {
  g_autoptr(MjNode) root = mj_xml_parse(bytes, file, error);
  g_auto(Rebuild) rebuild = {.root = root,
                             .pieces = g_hash_table_new(g_str_hash, g_str_equal),
                             .units = g_hash_table_new(g_str_hash, g_str_equal),
                             .entries = MJ_LIST_OF(mj_entry_unref),
                             .nodes = g_ptr_array_new()};
  gboolean read =
      root && mj_node_check_root(root, "battle-report", VERSION, _("a battle report"), error) &&
      read_scenario(&rebuild, error) && read_pieces(&rebuild, error) && read_log(&rebuild, error) &&
      wind_back(&rebuild, error) && read_field(&rebuild, error);
  return read ? play_forward(&rebuild, error) : NULL;
}

MjBattle *mj_replay_read(const char *path, GError **error) {
  g_autoptr(GBytes) bytes = mj_file_read(path, MJ_MAX_BATTLE_BYTES, error);
  return bytes ? mj_replay_from_xml(bytes, path, error) : NULL;
}

static gboolean begins_turn(MjBattle *battle, guint n) {
  MJ_EACH_IN (const MjChange, change, mj_battle_stored_entry(battle, n)->changes)
    if (mj_change_is_to(change, MJ_TURN) &&
        mj_same(change->piece, mj_battle_state(battle)->game->id))
      return TRUE;
  return FALSE;
}

guint mj_replay_turn_before(MjBattle *battle, guint n) {
  while (n > 1)
    if (begins_turn(battle, --n))
      return n;
  return 0;
}

guint mj_replay_turn_after(MjBattle *battle, guint n) {
  while (n < mj_battle_n_entries(battle))
    if (begins_turn(battle, ++n))
      break;
  return n;
}
