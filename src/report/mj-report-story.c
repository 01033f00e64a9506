/* The story as a part of the document: its paragraphs, with the writer's own in their place, and
 * each turn's map, photographs and notes. */
#include "report/mj-report-private.h"
#include "report/mj-rewriting.h"

/* The set-up is turn 0, and the ending comes after all the rest. */
enum { ENDING = G_MAXINT };

typedef struct {
  int turn;
  const MjParagraph *paragraph; /* or NULL */
  GPtrArray *maps;              /* MjMap */
  GPtrArray *notes;             /* MjEntry, photographs among them */
} Chapter;

static void drawing_clear(MjDrawing *drawing) {
  g_clear_object(&drawing->subject);
  g_free(drawing->name);
}

static void map_clear(MjMap *map) {
  drawing_clear(&map->close);
  drawing_clear(&map->whole);
}

GArray *mj_maps_new(void) {
  return mj_array_new(sizeof(MjMap), MJ_FREE_FUNC(map_clear));
}

gboolean mj_turn_has_map(guint position, guint count) {
  enum { MOST_MAPS = 120 };
  return position % ((count + MOST_MAPS - 1) / MOST_MAPS) == 0;
}

static void chapter_free(Chapter *chapter) {
  g_ptr_array_unref(chapter->maps);
  g_ptr_array_unref(chapter->notes);
  g_free(chapter);
}

static int compare_turns(const void *one, const void *other, void *data G_GNUC_UNUSED) {
  return (*(const int *)one > *(const int *)other) - (*(const int *)one < *(const int *)other);
}

static Chapter *chapter_of(GTree *chapters, int turn) {
  Chapter *chapter = g_tree_lookup(chapters, &turn);
  if (!chapter) {
    chapter =
        g_memdup2(&(Chapter){turn, .maps = g_ptr_array_new(), .notes = MJ_LIST_OF(mj_entry_unref)},
                  sizeof(Chapter));
    g_tree_insert(chapters, &chapter->turn, chapter);
  }
  return chapter;
}

static int turn_of(MjWordsPart part) {
  return part.kind == MJ_WORDS_ENDING ? ENDING : part.number;
}

static MjWordsPart part_of(int turn) {
  if (turn == ENDING)
    return (MjWordsPart){MJ_WORDS_ENDING};
  return turn ? (MjWordsPart){MJ_WORDS_TURN, turn} : (MjWordsPart){MJ_WORDS_SET_UP};
}

/* A quiet turn's map goes with the paragraph that passes over it. */
static void place_maps(GTree *chapters, const GArray *maps) {
  Chapter *chapter = NULL;
  MJ_EACH_IN (MjMap, map, maps) {
    int turn = turn_of(map->part);
    if (!chapter || !chapter->paragraph || chapter->paragraph->last_turn < turn ||
        g_tree_lookup(chapters, &turn))
      chapter = chapter_of(chapters, turn);
    g_ptr_array_add(chapter->maps, map);
  }
}

/* From a turn to its Chapter. An order that an amendment has set aside is a note too, but has a
 * reason. */
static GTree *gather_chapters(MjBattle *battle, const MjStory *story, const GArray *maps) {
  GTree *chapters = g_tree_new_full(compare_turns, NULL, NULL, MJ_FREE_FUNC(chapter_free));
  g_autoptr(GPtrArray) written = mj_write_up_list(mj_battle_write_up(battle));
  MJ_EACH (const MjParagraph, paragraph, story->paragraphs)
    chapter_of(chapters, turn_of(paragraph->part))->paragraph = paragraph;
  MJ_EACH (const MjWords, words, written)
    if (words->part.kind >= MJ_WORDS_SET_UP && words->part.kind != MJ_WORDS_POINT)
      chapter_of(chapters, turn_of(words->part));
  for (guint n = 1; n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    gboolean is_note =
        mj_same(entry->verb, "note") && entry->remark && !mj_entry_find_line(entry, MJ_LINE_REASON);
    if (entry->photo.jpeg || is_note)
      g_ptr_array_add(
          chapter_of(chapters, MAX(0, entry->photo.jpeg ? entry->photo.turn : entry->turn))->notes,
          mj_entry_ref(entry));
  }
  place_maps(chapters, maps);
  return chapters;
}

MjDocNode *mj_report_add_prose(MjDocNode *parent, MjBattle *battle, MjWordsPart part,
                               const MjParagraph *paragraph) {
  const MjWords *words = mj_write_up_get(mj_battle_write_up(battle), part);
  char *original = paragraph ? mj_paragraph_text(paragraph) : NULL;
  if (!words && !original)
    return NULL;
  MjDocNode *node =
      mj_doc_add(parent, MJ_DOC_PROSE, MJ_STYLE_PLAIN, words ? words->text : original);
  node->prose =
      (MjProse){part, original, words != NULL, words ? mj_rewriting_notice(battle, words) : NULL};
  return node;
}

static void add_points(MjArticle *article, MjBattle *battle, const MjStory *story) {
  MjDocNode *section = mj_doc_add_section(article->body, "points", _("Turning points"), NULL);
  for (guint i = 0; i < MJ_TURNING_POINTS; i++) {
    const MjParagraph *point = i < story->points->len ? story->points->pdata[i] : NULL;
    MjDocNode *node =
        mj_report_add_prose(section, battle, (MjWordsPart){MJ_WORDS_POINT, (int)i + 1}, point);
    /* Once play has moved on, the point of that number may be another. */
    if (node && point && !node->prose.notice) {
      node->label = g_strdup_printf(_("Turn %d."), point->turn);
      node->id = mj_words_part_name(part_of(point->turn));
    }
  }
  if (section->children->len == 0)
    g_ptr_array_remove(article->body->children, section);
}

static char *heading_of(const MjState *state, const Chapter *chapter) {
  if (chapter->turn == 0)
    return g_strdup(state->rules->scenario->campaign ? _("Before the campaign")
                                                     : _("Before the battle"));
  if (chapter->turn == ENDING)
    return g_strdup(mj_is_finished(state) ? _("At the end") : _("As it stands"));
  if (chapter->paragraph && chapter->paragraph->last_turn > chapter->turn)
    return g_strdup_printf(_("Turns %d to %d"), chapter->turn, chapter->paragraph->last_turn);
  g_autofree char *turn = g_strdup_printf(_("Turn %d"), chapter->turn);
  const char *headline = chapter->paragraph ? chapter->paragraph->headline : NULL;
  return headline ? g_strdup_printf(_("%s: %s"), turn, headline) : g_steal_pointer(&turn);
}

static MjDocNode *add_drawing(MjDocNode *parent, const MjDrawing *drawing, const char *heading) {
  /* Translators: what a map shows, for those who cannot see it. %s is the heading over it. */
  g_autofree char *text = g_strdup_printf(_("Map: %s"), heading);
  MjDocNode *node = mj_doc_add(parent, MJ_DOC_DRAWING, MJ_STYLE_PLAIN, text);
  node->drawing = *drawing;
  node->drawing.name = g_strdup(drawing->name);
  g_object_ref(drawing->subject);
  return node;
}

/* The chapter's heading, unless that is of several turns. */
static char *heading_of_map(const MjState *state, const Chapter *chapter, const MjMap *map) {
  return chapter->paragraph && chapter->paragraph->last_turn > chapter->turn
             ? g_strdup_printf(_("Turn %d"), map->part.number)
             : heading_of(state, chapter);
}

static void add_chapter(MjArticle *article, MjDocNode *section, MjBattle *battle,
                        const Chapter *chapter) {
  g_autofree char *heading = heading_of(mj_battle_state(battle), chapter);
  MjDocNode *topic = mj_doc_add(section, MJ_DOC_TOPIC, MJ_STYLE_MAJOR, heading);
  topic->id = mj_words_part_name(part_of(chapter->turn));
  mj_report_add_prose(topic, battle, part_of(chapter->turn), chapter->paragraph);
  MJ_EACH (const MjEntry, note, chapter->notes)
    if (!note->photo.jpeg)
      mj_doc_add_paragraph(topic, MJ_STYLE_NOTE, MJ_ALL_MEDIA, note->remark);
  if (topic->children->len == 0 && chapter->notes->len == 0)
    topic->media &= ~MJ_MEDIUM_TEXT;
  MjDocNode *figures = mj_doc_add(topic, MJ_DOC_FIGURES, MJ_STYLE_PLAIN, NULL);
  MJ_EACH (const MjMap, map, chapter->maps) {
    g_autofree char *own = heading_of_map(mj_battle_state(battle), chapter, map);
    article->last_map = &add_drawing(figures, &map->close, own)->drawing;
  }
  MJ_EACH (const MjEntry, note, chapter->notes)
    if (note->photo.jpeg)
      mj_doc_add(figures, MJ_DOC_PHOTO, MJ_STYLE_PLAIN, note->remark ? note->remark : "")->photo =
          mj_photo_copy(&note->photo);
  if (figures->children->len == 0)
    g_ptr_array_remove(topic->children, figures);
}

static void add_steps(MjArticle *article, const MjState *state, GTree *chapters) {
  MjDocNode *section = mj_doc_add_section(article->body, "steps", _("On one map"), NULL);
  MjDocNode *steps = mj_doc_add(section, MJ_DOC_STEPS, MJ_STYLE_PLAIN, NULL);
  section->media = MJ_MEDIUM_WEB;
  for (GTreeNode *node = g_tree_node_first(chapters); node; node = g_tree_node_next(node)) {
    const Chapter *chapter = g_tree_node_value(node);
    MJ_EACH (const MjMap, map, chapter->maps) {
      g_autofree char *heading = heading_of_map(state, chapter, map);
      MjDocNode *step = mj_doc_add(steps, MJ_DOC_TOPIC, MJ_STYLE_PLAIN, heading);
      step->id = mj_words_part_name(part_of(chapter->turn));
      add_drawing(step, &map->whole, heading);
    }
  }
}

void mj_report_add_story(MjArticle *article, MjBattle *battle, const MjStory *story,
                         const GArray *maps) {
  g_autoptr(GTree) chapters = gather_chapters(battle, story, maps);
  add_points(article, battle, story);
  if (g_tree_nnodes(chapters) > 0) {
    MjDocNode *section = mj_doc_add_section(article->body, "story", _("The story"), NULL);
    if (maps->len && mj_battle_scenario(battle)->campaign)
      mj_doc_add_paragraph(section, MJ_STYLE_MINOR, MJ_ALL_MEDIA & ~MJ_MEDIUM_TEXT,
                           _("On the maps, an arrow is a march, a dashed one a retreat, and "
                             "crossed swords a battle."));
    for (GTreeNode *node = g_tree_node_first(chapters); node; node = g_tree_node_next(node))
      add_chapter(article, section, battle, g_tree_node_value(node));
  }
  MjWordsPart conclusion = {MJ_WORDS_CONCLUSION};
  if (mj_write_up_get(mj_battle_write_up(battle), conclusion))
    mj_report_add_prose(mj_doc_add_section(article->body, "conclusion", _("Conclusion"), NULL),
                        battle, conclusion, NULL);
  if (maps->len > 1)
    add_steps(article, mj_battle_state(battle), chapters);
}
