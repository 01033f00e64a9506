#include "formats/mj-entry-xml.h"

#include "formats/mj-piece-xml.h"

static const char *const ARGS[] = {"a1", "a2", "a3", "a4",  "a5",  "a6",
                                   "a7", "a8", "a9", "a10", "a11", "a12"};

static void write_text(MjWriter *writer, const MjText *text) {
  if (!text)
    return;
  mj_write_attribute(writer, "text", text->format);
  mj_write_attribute(writer, "plural", text->plural);
  if (text->plural)
    mj_write_int(writer, "of", text->count);
  for (guint i = 0; i < text->n_args; i++)
    mj_write_attribute(writer, ARGS[i], text->args[i]);
}

MjText *mj_text_from_xml(const MjNode *node) {
  const char *args[G_N_ELEMENTS(ARGS)];
  guint n = 0;
  if (!node || !mj_node_get(node, "text"))
    return NULL;
  while (n < G_N_ELEMENTS(ARGS) && (args[n] = mj_node_get(node, ARGS[n])))
    n++;
  return mj_text_new_from(mj_node_get(node, "text"), mj_node_get(node, "plural"),
                          mj_value_parse(mj_node_get(node, "of")).number, args, n);
}

void mj_text_to_xml(MjWriter *writer, const char *name, const MjText *text) {
  if (!text)
    return;
  mj_write_open(writer, name);
  write_text(writer, text);
  mj_write_close(writer);
}

static const char *read_word(const MjNode *node, const char *attribute) {
  return g_intern_string(mj_node_get(node, attribute));
}

static void write_tally(MjWriter *writer, const MjTally *tally) {
  mj_write_open(writer, "tally");
  mj_write_attribute(writer, "piece", tally->piece);
  write_text(writer, tally->title);
  mj_text_to_xml(writer, "sum", tally->sum);
  MJ_EACH_IN (const MjTerm, term, tally->terms) {
    mj_write_open(writer, mj_term_kind_names[term->kind]);
    mj_write_int(writer, "value", term->value);
    mj_write_yes(writer, "unconfirmed", term->unconfirmed);
    write_text(writer, term->label);
    mj_write_close(writer);
  }
  mj_write_close(writer);
}

static gboolean read_tally(MjEntry *entry, const MjNode *node, GError **error) {
  MjTally *tally = mj_tally_new(read_word(node, "piece"), mj_text_from_xml(node));
  tally->sum = mj_text_from_xml(mj_node_child(node, "sum"));
  g_ptr_array_add(entry->tallies, tally);
  MJ_EACH (const MjNode, child, node->children) {
    int kind = mj_name_index(mj_term_kind_names, child->name);
    int value = 0;
    if (mj_node_is(child, "sum"))
      continue;
    if (kind < 0)
      return mj_node_unexpected(child, error);
    if (!mj_node_int(child, "value", &value, error))
      return FALSE;
    mj_tally_append(tally, (MjTerm){(MjTermKind)kind, value, mj_text_from_xml(child),
                                    mj_node_flag(child, "unconfirmed")});
  }
  return TRUE;
}

static void write_throw(MjWriter *writer, const MjThrow *thrown) {
  mj_write_open(writer, "throw");
  mj_write_attribute(writer, "kind", mj_throw_kind_names[thrown->kind]);
  mj_write_attribute(writer, "piece", thrown->piece);
  if (thrown->kind != MJ_THROW_PICK) {
    mj_write_int(writer, "sides", thrown->sides);
    mj_write_int(writer, "value", thrown->value);
    mj_write_int(writer, "mean", thrown->mean_permille);
  }
  if (thrown->kind == MJ_THROW_POOL)
    mj_write_int(writer, "count", thrown->count);
  mj_write_attribute(writer, "faces", thrown->faces);
  mj_write_attribute(writer, "pick", thrown->pick);
  mj_write_yes(writer, "saves", thrown->saves);
  mj_write_yes(writer, "rolled", thrown->rolled);
  mj_write_yes(writer, "secret", thrown->secret);
  mj_write_attribute(writer, "known-to", thrown->known_to);
  write_text(writer, thrown->label);
  mj_text_to_xml(writer, "picked", thrown->picked);
  mj_write_close(writer);
}

static gboolean read_throw(MjEntry *entry, const MjNode *node, GError **error) {
  MjThrow thrown = {.piece = read_word(node, "piece"),
                    .pick = read_word(node, "pick"),
                    .saves = mj_node_flag(node, "saves"),
                    .rolled = mj_node_flag(node, "rolled"),
                    .known_to = read_word(node, "known-to"),
                    .secret = mj_node_flag(node, "secret")};
  int kind = MJ_THROW_DIE;
  if (!mj_node_enum(node, "kind", mj_throw_kind_names, &kind, error) ||
      !mj_node_check(node, kind == MJ_THROW_PICK ? "pick" : "value", NULL, error) ||
      !mj_node_int(node, "sides", &thrown.sides, error) ||
      !mj_node_int(node, "count", &thrown.count, error) ||
      !mj_node_int(node, "value", &thrown.value, error) ||
      !mj_node_int(node, "mean", &thrown.mean_permille, error))
    return FALSE;
  thrown.kind = (MjThrowKind)kind;
  thrown.faces = g_strdup(mj_node_get(node, "faces"));
  thrown.label = mj_text_from_xml(node);
  thrown.picked = mj_text_from_xml(mj_node_child(node, "picked"));
  g_array_append_val(entry->throws, thrown);
  return TRUE;
}

static void write_outcome(MjWriter *writer, const MjOutcome *outcome) {
  mj_write_open(writer, "outcome");
  mj_write_attribute(writer, "piece", outcome->piece);
  mj_write_attribute(writer, "id", outcome->id);
  mj_write_attribute(writer, "harm", mj_harm_names[outcome->harm]);
  write_text(writer, outcome->text);
  mj_write_close(writer);
}

static gboolean read_outcome(MjEntry *entry, const MjNode *node, GError **error) {
  int harm = MJ_HARM_NONE;
  if (!mj_node_check(node, "id", NULL, error) ||
      !mj_node_enum(node, "harm", mj_harm_names, &harm, error))
    return FALSE;
  MjOutcome outcome = {read_word(node, "piece"), read_word(node, "id"), (MjHarm)harm,
                       mj_text_from_xml(node)};
  g_array_append_val(entry->outcomes, outcome);
  return TRUE;
}

static void write_line(MjWriter *writer, const MjLine *line) {
  mj_write_open(writer, "line");
  mj_write_attribute(writer, "kind", mj_line_kind_names[line->kind]);
  mj_write_attribute(writer, "sort", mj_line_sort_name(line->kind));
  mj_write_yes(writer, "secret", line->secret);
  mj_write_attribute(writer, "known-to", line->known_to);
  write_text(writer, line->text);
  mj_write_close(writer);
}

static gboolean read_line(MjEntry *entry, const MjNode *node, GError **error) {
  int kind = MJ_LINE_EVENT;
  if (!mj_node_enum(node, "kind", mj_line_kind_names, &kind, error))
    return FALSE;
  MjLine line = {mj_line_kind_of_sort((MjLineKind)kind, mj_node_get(node, "sort")),
                 mj_text_from_xml(node), mj_node_flag(node, "secret"), read_word(node, "known-to")};
  g_array_append_val(entry->lines, line);
  return TRUE;
}

static void write_change(MjWriter *writer, const MjChange *change) {
  if (change->added) {
    mj_piece_to_xml(change->added, writer);
    mj_write_attribute(writer, "parent", change->added->parent);
  } else {
    mj_write_open(writer, "change");
    mj_write_attribute(writer, "piece", change->piece);
    mj_write_attribute(writer, "counter", change->counter);
    mj_write_attribute(writer, "from", mj_value_to_word(change->from));
    mj_write_attribute(writer, "to", mj_value_to_word(change->to));
    mj_write_yes(writer, "secret", change->secret);
  }
  mj_write_close(writer);
}

static gboolean read_change(MjEntry *entry, const MjNode *node, GError **error) {
  if (!mj_node_check(node, "piece counter from to", NULL, error))
    return FALSE;
  MjChange change = {read_word(node, "piece"), read_word(node, "counter"),
                     mj_value_parse(mj_node_get(node, "from")),
                     mj_value_parse(mj_node_get(node, "to")),
                     .secret = mj_node_flag(node, "secret")};
  g_array_append_val(entry->changes, change);
  return TRUE;
}

static gboolean read_added(MjEntry *entry, const MjNode *node, GError **error) {
  MjChange change = {.added = mj_piece_from_xml(node, mj_node_get(node, "parent"), NULL, error)};
  if (!change.added)
    return FALSE;
  change.piece = change.added->id;
  g_array_append_val(entry->changes, change);
  return TRUE;
}

void mj_photo_to_xml(const MjPhoto *photo, MjWriter *writer) {
  if (!photo->jpeg)
    return;
  g_autofree char *text =
      g_base64_encode(g_bytes_get_data(photo->jpeg, NULL), g_bytes_get_size(photo->jpeg));
  mj_write_open(writer, "photo");
  mj_write_int(writer, "turn", photo->turn);
  mj_write_int(writer, "width", photo->width);
  mj_write_int(writer, "height", photo->height);
  mj_write_text(writer, text);
  mj_write_close(writer);
}

gboolean mj_entry_read_photo(MjEntry *entry, const MjNode *node, GError **error) {
  MjPhoto *photo = &entry->photo;
  if (photo->jpeg)
    return mj_node_unexpected(node, error);
  if (!mj_node_check(node, "turn width height", NULL, error) ||
      !mj_node_int(node, "turn", &photo->turn, error) ||
      !mj_node_int(node, "width", &photo->width, error) ||
      !mj_node_int(node, "height", &photo->height, error))
    return FALSE;
  gsize size = 0;
  guchar *data = g_base64_decode(node->text ? node->text->str : "", &size);
  photo->jpeg = g_bytes_new_take(data, size);
  return (size > 0 && photo->width > 0 && photo->height > 0 && photo->turn >= 0) ||
         mj_node_fail(node, error, _("The photograph is damaged."));
}

void mj_entry_to_xml(const MjEntry *entry, MjWriter *writer) {
  mj_write_int(writer, "n", entry->n);
  mj_write_int(writer, "turn", entry->turn);
  mj_write_attribute(writer, "bound", entry->bound);
  mj_write_attribute(writer, "verb", entry->verb);
  mj_write_attribute(writer, "order", entry->order);
  mj_write_attribute(writer, "open-order", entry->open_order);
  mj_write_attribute(writer, "remark", entry->remark);
  mj_write_attribute(writer, "author", entry->author);
  mj_write_attribute(writer, "player", entry->sender.name);
  mj_write_attribute(writer, "receipt", entry->sender.receipt);
  mj_write_yes(writer, "forced", entry->forced);
  mj_write_yes(writer, "amended", entry->amended);
  mj_write_attribute(writer, "seal-piece", entry->seal.piece);
  mj_write_attribute(writer, "seal", entry->seal.secret);
  mj_write_attribute(writer, "known-to", entry->seal.known_to);
  write_text(writer, entry->title);
  MJ_EACH (const MjTally, tally, entry->tallies)
    write_tally(writer, tally);
  MJ_EACH_IN (const MjThrow, thrown, entry->throws)
    write_throw(writer, thrown);
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes)
    write_outcome(writer, outcome);
  MJ_EACH_IN (const MjLine, line, entry->lines)
    write_line(writer, line);
  MJ_EACH_IN (const MjChange, change, entry->changes)
    write_change(writer, change);
  mj_photo_to_xml(&entry->photo, writer);
}

static gboolean read_part(MjEntry *entry, const MjNode *node, GError **error) {
  static const struct {
    const char *name;
    gboolean (*read)(MjEntry *entry, const MjNode *node, GError **error);
  } parts[] = {{"change", read_change}, {"tally", read_tally},     {"throw", read_throw},
               {"line", read_line},     {"outcome", read_outcome}, {"photo", mj_entry_read_photo}};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    if (mj_node_is(node, parts[i].name))
      return parts[i].read(entry, node, error);
  return read_added(entry, node, error);
}

MjEntry *mj_entry_from_xml(const MjNode *node, GError **error) {
  g_autoptr(MjEntry) entry = mj_entry_new();
  if (!mj_node_int(node, "n", &entry->n, error) ||
      !mj_node_int(node, "turn", &entry->turn, error) ||
      !mj_node_check(node, entry->n ? "verb order" : "n", NULL, error))
    return NULL;
  entry->bound = read_word(node, "bound");
  entry->verb = read_word(node, "verb");
  entry->order = g_strdup(mj_node_get(node, "order"));
  entry->open_order = g_strdup(mj_node_get(node, "open-order"));
  entry->remark = g_strdup(mj_node_get(node, "remark"));
  entry->author = read_word(node, "author");
  entry->sender = (MjSender){read_word(node, "player"), read_word(node, "receipt")};
  entry->forced = mj_node_flag(node, "forced");
  entry->amended = mj_node_flag(node, "amended");
  entry->seal.secret = read_word(node, "seal");
  entry->seal.known_to = read_word(node, "known-to");
  entry->seal.piece = entry->seal.secret ? read_word(node, "seal-piece") : NULL;
  entry->title = mj_text_from_xml(node);
  MJ_EACH (const MjNode, child, node->children)
    if (!read_part(entry, child, error))
      return NULL;
  return g_steal_pointer(&entry);
}
