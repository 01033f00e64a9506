#include "formats/mj-write-up-xml.h"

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
