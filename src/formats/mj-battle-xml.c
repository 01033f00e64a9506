#include "formats/mj-battle-xml.h"

#include "base/mj-file.h"
#include "base/mj-platform.h"
#include "campaign/mj-playable.h"
#include "engine/state/mj-suspense.h"
#include "formats/mj-entry-xml.h"
#include "formats/mj-scenario-xml.h"

#include <string.h>

enum { VERSION = 3, HEAD = 1024 };

static const char *const RECORD_NAMES[] = {"entry", "undo", "redo", "amend", NULL};

typedef struct {
  MjXmlStream stream;
  MjScenario *scenario;
  MjBattle *battle;
  int n_records;
} Loader;

static gboolean take_opening(Loader *loader, const MjNode *root, const MjNode *node,
                             GError **error) {
  guint64 seed = 0;
  const char *text = mj_node_get(root, "seed");
  if (!text || !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &seed, NULL))
    return mj_node_fail(root, error, _("<%s> needs its “%s”."), root->name, "seed");
  g_autoptr(MjEntry) opening = mj_entry_from_xml(node, error);
  if (!opening)
    return FALSE;
  if (!mj_node_is(node, "opening") || opening->n != 0)
    return mj_node_unexpected(node, error);
  loader->battle =
      mj_battle_new(mj_scenario_system(loader->scenario), loader->scenario, seed, opening, error);
  return loader->battle || mj_node_blame(node, error);
}

static gboolean take_amendment(Loader *loader, const MjNode *node, GError **error) {
  g_autoptr(GPtrArray) entries = MJ_LIST_OF(mj_entry_unref);
  MJ_EACH (const MjNode, child, node->children) {
    MjEntry *entry = mj_node_is(child, "entry") ? mj_entry_from_xml(child, error) : NULL;
    if (!entry)
      return mj_node_is(child, "entry") ? FALSE : mj_node_unexpected(child, error);
    g_ptr_array_add(entries, entry);
  }
  if (entries->len == 0)
    return mj_node_fail(node, error, _("<%s> needs its “%s”."), node->name, "entry");
  return mj_battle_add_record(loader->battle,
                              (MjRecord){MJ_RECORD_AMEND, entries->pdata[0], entries}, error) ||
         mj_node_blame(node, error);
}

void mj_words_to_xml(const MjWords *words, MjWriter *writer) {
  g_autofree char *name = mj_words_part_name(words->part);
  mj_write_attribute(writer, "part", name);
  if (words->digest)
    mj_write_int(writer, "entries", words->n_entries);
  mj_write_attribute(writer, "digest", words->digest);
  mj_write_attribute(writer, "text", words->text);
}

gboolean mj_words_from_xml(const MjNode *node, MjBattle *battle, GError **error) {
  MjWords words = {.text = mj_node_get(node, "text"), .digest = mj_node_get(node, "digest")};
  if (!mj_node_check(node, "part", NULL, error) ||
      !mj_node_int(node, "entries", &words.n_entries, error))
    return FALSE;
  if (!words.text)
    return mj_node_fail(node, error, _("<%s> needs its “%s”."), node->name, "text");
  return (mj_words_part_parse(mj_node_get(node, "part"), &words.part, error) &&
          mj_battle_write(battle, &words, error)) ||
         mj_node_blame(node, error);
}

static gboolean take_record(Loader *loader, const MjNode *node, GError **error) {
  int kind = mj_name_index(RECORD_NAMES, node->name);
  int number = 0;
  if (kind < 0 && !mj_node_is(node, "words"))
    return mj_node_unexpected(node, error);
  if (!mj_node_int(node, "record", &number, error))
    return FALSE;
  if (number != loader->n_records + 1)
    return mj_node_fail(node, error, _("Record %d stands where record %d should."), number,
                        loader->n_records + 1);
  if (kind < 0 || kind == MJ_RECORD_AMEND) {
    loader->n_records++;
    return kind < 0 ? mj_words_from_xml(node, loader->battle, error)
                    : take_amendment(loader, node, error);
  }
  g_autoptr(MjEntry) entry = NULL;
  if (kind == MJ_RECORD_ENTRY && !(entry = mj_entry_from_xml(node, error)))
    return FALSE;
  if (!mj_battle_replay(loader->battle, (MjRecordKind)kind, entry, error))
    return mj_node_blame(node, error);
  loader->n_records++;
  return TRUE;
}

static gboolean take(MjXmlStream *stream, const MjNode *root, const MjNode *node, GError **error) {
  Loader *loader = (Loader *)stream;
  if (loader->battle)
    return take_record(loader, node, error);
  if (loader->scenario)
    return take_opening(loader, root, node, error);
  loader->scenario = mj_scenario_from_xml(node, MJ_READ_STORED, error);
  return loader->scenario != NULL;
}

/* A crash leaves part of one record, and at most the rest of the closing tag, after the last whole
 * one. Anything more is damage, and is not ours to cut off. */
static gboolean is_torn_tail(GBytes *bytes, gsize start) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  guint lines = 0;
  for (gsize at = start; at < size;) {
    const char *end = memchr(data + at, '\n', size - at);
    gsize length = end ? (gsize)(end - data) - at : size - at;
    gsize text = length - (length && data[at + length - 1] == '\r');
    lines += text && !mj_find_bytes(MJ_BATTLE_CLOSING, strlen(MJ_BATTLE_CLOSING), data + at, text);
    at += length + 1;
  }
  return lines <= 1;
}

/* Done before anything else is read, since a newer format may hold anything. */
static gboolean check_root(GBytes *bytes, const char *file, GError **error) {
  g_autoptr(GError) fault = NULL;
  g_autoptr(MjNode) root = mj_xml_parse_root(bytes, file, &fault);
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  if (root)
    return mj_node_check_root(root, "battle", VERSION, _("a battle"), error);
  if (size == 0)
    return mj_fail(error, MJ_ERROR_FILE, _("%s:1: This is not a battle: the file is empty."),
                   mj_display_path(file));
  if (!mj_find_bytes(data, MIN(size, HEAD), "<battle", strlen("<battle")))
    return mj_fail(error, MJ_ERROR_FILE,
                   _("%s:1: This is not a battle: it does not begin as XML does."),
                   mj_display_path(file));
  g_propagate_error(error, g_steal_pointer(&fault));
  return FALSE;
}

/* The root has been read, so its version is there, and is a number that we know. */
static void find_version(const char *data, gsize size, MjBattleTail *tail) {
  g_autoptr(GRegex) pattern =
      g_regex_new("(?s:<!--.*?-->)(*SKIP)(*FAIL)|" /* a comment may quote the root */
                  "<battle\\b[^>]*?\\sversion\\s*=\\s*[\"'][^\"'1-9]*([1-9])",
                  G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int at = 0;
  if (g_regex_match_full(pattern, data, (gssize)size, 0, 0, &match, NULL) &&
      g_match_info_fetch_pos(match, 1, &at, NULL)) {
    tail->version = data[at] - '0';
    tail->version_at = (gsize)at;
  }
}

MjBattle *mj_battle_from_xml(GBytes *bytes, const char *file, MjBattleTail *tail, GError **error) {
  if (!check_root(bytes, file, error))
    return NULL;
  g_autoptr(GError) fault = NULL;
  Loader loader = {.stream.take = take};
  gboolean whole = mj_xml_stream(bytes, file, &loader.stream, &fault);
  g_autoptr(MjBattle) battle = loader.battle;
  mj_scenario_free(loader.scenario);

  if (whole && !battle) {
    mj_fail(error, MJ_ERROR_FILE, _("%s:1: The battle has no scenario or no opening."),
            mj_display_path(file));
    return NULL;
  }
  if (!whole && !(battle && loader.stream.malformed && is_torn_tail(bytes, loader.stream.taken))) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
  }
  if (tail) {
    *tail = (MjBattleTail){loader.stream.taken, loader.n_records, VERSION, .torn = !whole};
    find_version(g_bytes_get_data(bytes, NULL), loader.stream.taken, tail);
  }
  return g_steal_pointer(&battle);
}

MjBattle *mj_battle_read(const char *path, MjBattleTail *tail, GError **error) {
  g_autoptr(GBytes) bytes = mj_file_read(path, MJ_MAX_BATTLE_BYTES, error);
  return bytes ? mj_battle_from_xml(bytes, path, tail, error) : NULL;
}

static void append_written(GString *out, MjWriter *writer) {
  g_autofree char *text = mj_writer_finish(writer);
  g_string_append_c(out, '\n');
  g_string_append(out, g_strchomp(text));
}

int mj_record_version(const MjRecord *record) {
  gboolean hides_hits =
      record->kind == MJ_RECORD_ENTRY && mj_same(record->entry->verb, MJ_SUSPENSE_VERB);
  return record->kind == MJ_RECORD_AMEND || hides_hits ? 2 : 1;
}

void mj_record_to_xml(const MjRecord *record, int number, GString *out) {
  MjWriter *writer = mj_writer_new(MJ_WRITE_LINE);
  mj_write_open(writer, RECORD_NAMES[record->kind]);
  mj_write_int(writer, "record", number);
  if (record->kind == MJ_RECORD_ENTRY)
    mj_entry_to_xml(record->entry, writer);
  if (record->kind == MJ_RECORD_AMEND)
    MJ_EACH (const MjEntry, entry, record->entries) {
      mj_write_open(writer, "entry");
      mj_entry_to_xml(entry, writer);
      mj_write_close(writer);
    }
  append_written(out, writer);
}

void mj_words_record_to_xml(const MjWords *words, int number, GString *out) {
  MjWriter *writer = mj_writer_new(MJ_WRITE_LINE);
  mj_write_open(writer, "words");
  mj_write_int(writer, "record", number);
  mj_words_to_xml(words, writer);
  append_written(out, writer);
}

MjBattleTail mj_battle_to_xml(MjBattle *battle, GString *out) {
  g_autoptr(GPtrArray) written = mj_write_up_list(mj_battle_write_up(battle));
  MjBattleTail tail = {.version = mj_scenario_version(mj_battle_scenario(battle))};
  MJ_EACH_IN (const MjRecord, record, mj_battle_records(battle))
    tail.version = MAX(tail.version, mj_record_version(record));
  if (written->len)
    tail.version = MAX(tail.version, MJ_WORDS_VERSION);
  g_string_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<battle version=\"");
  tail.version_at = out->len;
  g_string_append_printf(out, "%d\" seed=\"%" G_GUINT64_FORMAT "\">", tail.version,
                         mj_battle_state(battle)->seed);
  MjWriter *writer = mj_writer_new(MJ_WRITE_BLOCK);
  mj_scenario_to_xml(mj_battle_scenario(battle), writer);
  append_written(out, writer);

  writer = mj_writer_new(MJ_WRITE_LINE);
  mj_write_open(writer, "opening");
  mj_entry_to_xml(mj_battle_stored_entry(battle, 0), writer);
  append_written(out, writer);

  MJ_EACH_IN (const MjRecord, record, mj_battle_records(battle))
    mj_record_to_xml(record, ++tail.n_records, out);
  for (guint n = 0; n < mj_battle_n_undone(battle); n++)
    mj_record_to_xml(&(MjRecord){MJ_RECORD_UNDO}, ++tail.n_records, out);
  MJ_EACH (const MjWords, words, written)
    mj_words_record_to_xml(words, ++tail.n_records, out);
  tail.end = out->len;
  return tail;
}

char *mj_battle_torn_message(MjBattle *battle) {
  guint n = mj_battle_n_entries(battle);
  return g_strdup_printf(
      ngettext("The file’s last line was cut short. The %u whole entry before it is here.",
               "The file’s last line was cut short. All %u whole entries before it are here.", n),
      n);
}
