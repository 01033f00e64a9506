/* What is cut out: unit cards, id labels and the system's deck. Neighbours share an edge, so that
 * one cut serves both. */
#include "print/mj-print-reference.h"

enum { MOST_COPIES = 100 }; /* of one card; each says how many the deck has */

static const double MM = 72 / 25.4;
static const MjPen CUT = {0.4, MJ_INK_SOFT, TRUE};
static const double LABEL_ZOOMS[] = {
    [MJ_PRINT_NORMAL] = 1, [MJ_PRINT_COMPACT] = 0.72, [MJ_PRINT_LARGE] = 1.8};

/* Lays an array of MjBlock in rows, each in a frame to cut along, as tall as its row's tallest. */
static void add_tiles(MjFlow *flow, const GPtrArray *tiles) {
  double width = mj_flow_width(flow);
  for (guint first = 0; first < tiles->len;) {
    MjBlock *row = mj_block_new(width);
    double pitch = ((const MjBlock *)tiles->pdata[first])->width;
    guint count = MIN(MAX((guint)(width / pitch), 1), tiles->len - first);
    for (guint i = 0; i < count; i++)
      mj_block_put(row, i * pitch, 0, mj_block_ref(tiles->pdata[first + i]));
    for (guint i = 0; i <= count; i++)
      mj_block_line(row, i * pitch, 0, i * pitch, row->height, CUT);
    mj_block_line(row, 0, 0, count * pitch, 0, CUT);
    mj_block_line(row, 0, row->height, count * pitch, row->height, CUT);
    mj_flow_add(flow, row);
    first += count;
  }
}

static MjInk darken(MjInk ink) {
  while (mj_ink_lightness(ink) > 0.45)
    ink = (ink >> 16) * 7 / 8 << 16 | (ink >> 8 & 255) * 7 / 8 << 8 | (ink & 255) * 7 / 8;
  return ink;
}

/* Two colours may print as one grey, so the first side is white on solid and the second black on
 * white in a frame. Returns the ink to write in. */
static MjInk paint_livery(const MjPrintJob *job, MjBlock *block, MjRect area, const MjPiece *side) {
  MjInk colour = darken(mj_ink_parse(side->colour, MJ_INK_BLACK));
  mj_block_rect(block, area, (MjPen){.ink = colour});
  if (side == job->state->sides->pdata[0])
    return MJ_INK_WHITE;
  double frame = area.height / 11;
  mj_block_rect(
      block,
      (MjRect){area.x + frame, area.y + frame, area.width - 2 * frame, area.height - 2 * frame},
      (MjPen){.ink = MJ_INK_WHITE});
  return MJ_INK_BLACK;
}

static MjBlock *unit_card_new(const MjPrintJob *job, const MjPiece *unit) {
  static const double PADDING = 9;
  g_auto(MjUnitWords) words = mj_unit_words(job, unit);
  MjBlock *card = mj_block_new(MIN(85 * MM, mj_flow_width(job->flow) / 2));
  double width = card->width - 2 * PADDING;
  MjRect badge = {PADDING, PADDING, 42, 30};
  MjInk ink = paint_livery(job, card, badge, unit->side);
  mj_block_label(card, (MjRect){badge.x + 4, badge.y, badge.width - 8, badge.height},
                 (MjFont){15, TRUE, ink}, unit->id);

  g_autoptr(GString) place = g_string_new(mj_tr(mj_name(unit->side)));
  g_autofree char *command = mj_name_with_leader(unit->command);
  if (g_str_equal(place->str, mj_tr(mj_name(unit->command))))
    g_string_truncate(place, 0);
  mj_append_part(place, " · ", command);
  double left = PADDING + badge.width + 8;
  double beside = card->width - PADDING - left;
  double y = mj_block_text(card, left, PADDING, beside, (MjFont){12, TRUE}, words.name);
  mj_block_text(card, left, y, beside, (MjFont){8.5, .ink = MJ_INK_SOFT}, place->str);
  mj_block_text(card, PADDING, card->height + 7, width, (MjFont){10}, words.factors);
  mj_block_text(card, PADDING, card->height + 2, width, (MjFont){9, TRUE}, words.condition);

  MjBlock *boxes = mj_unit_boxes(job, unit, width, 17);
  y = MAX(card->height + 7, 48 * MM - PADDING - boxes->height);
  card->height = mj_block_put(card, PADDING, y, boxes) + PADDING;
  return card;
}

/* It is not worth a sheet of its own. */
static void add_key(const MjPrintJob *job, const MjPiece *side) {
  g_autofree char *text = mj_boxes_key(job, side);
  g_autoptr(MjBlock) key =
      mj_block_new_text(mj_flow_width(job->flow), (MjFont){7.5, .ink = MJ_INK_SOFT}, text);
  key->space_before = 6;
  if (key->space_before + key->height <= mj_flow_room(job->flow))
    mj_flow_add(job->flow, g_steal_pointer(&key));
}

void mj_print_unit_cards(const MjPrintJob *job) {
  MJ_EACH (const MjPiece, side, job->state->sides) {
    if (!mj_job_prints_side(job, side))
      continue;
    g_autofree char *title = mj_army_title(side);
    g_autoptr(GPtrArray) cards = MJ_LIST_OF(mj_block_unref);
    MJ_EACH (const MjPiece, unit, side->units)
      g_ptr_array_add(cards, unit_card_new(job, unit));
    mj_flow_begin_part(job->flow, title);
    add_tiles(job->flow, cards);
    add_key(job, side);
    mj_job_add_long_notes(job, side, 1);
  }
}

static MjBlock *label_new(const MjPrintJob *job, const MjPiece *unit) {
  double zoom = LABEL_ZOOMS[job->options->size];
  MjBlock *label = mj_block_new(20 * MM * zoom);
  label->height = 7 * MM * zoom;
  MjRect area = {1, 1, label->width - 2, label->height - 2};
  MjInk ink = paint_livery(job, label, area, unit->side);

  g_auto(MjLook) look = {0};
  mj_look_at(job->state, unit, &look);
  g_autofree char *kind = g_strconcat(look.badge, mj_get(unit, MJ_GENERAL) ? "★" : "", NULL);
  double inset = 3 * zoom;
  double inside = area.width - 2 * inset;
  mj_block_label(label, (MjRect){area.x + inset, area.y, inside * 0.52, area.height},
                 (MjFont){12 * zoom, TRUE, ink}, unit->id);
  mj_block_label(label,
                 (MjRect){area.x + inset + inside * 0.57, area.y, inside * 0.43, area.height},
                 (MjFont){7.5 * zoom, FALSE, ink}, kind);
  return label;
}

void mj_print_labels(const MjPrintJob *job) {
  mj_flow_begin_part(job->flow, mj_tr(job->scenario->title));
  MJ_EACH (const MjPiece, side, job->state->sides) {
    if (!mj_job_prints_side(job, side))
      continue;
    g_autofree char *title = mj_army_title(side);
    MjBlock *heading = mj_block_new_text(mj_flow_width(job->flow), (MjFont){12, TRUE}, title);
    heading->height += 4;
    heading->space_before = 16;
    heading->keep_with_next = TRUE;
    mj_flow_add(job->flow, heading);
    g_autoptr(GPtrArray) labels = MJ_LIST_OF(mj_block_unref);
    MJ_EACH (const MjPiece, unit, side->units)
      g_ptr_array_add(labels, label_new(job, unit));
    add_tiles(job->flow, labels);
  }
}

/* A card's text is not made from its figures, so it must own up to any that were changed. */
static char *describe_house_rules(MjWording *wording, const MjSheet *deck, const MjRow *row) {
  g_autoptr(GString) edits = g_string_new(NULL);
  MJ_EACH (const MjColumn, column, deck->columns)
    if (!mj_words_have("count text", column->id) && mj_wording_is_edited(wording, row, column)) {
      g_autofree char *phrase = mj_wording_phrase(wording, row, column);
      mj_append_part(edits, "\n", phrase);
    }
  return edits->len ? g_strconcat("* ", _("House rule"), "\n", edits->str, NULL) : NULL;
}

static MjBlock *card_words_new(const MjRow *row, const char *text, const char *house_rules,
                               double width) {
  g_autofree char *title = mj_row_title(row);
  MjFont large = {g_utf8_strlen(title, -1) <= 3 ? 48 : 17, TRUE, .align = PANGO_ALIGN_CENTER};
  MjFont plain = {11, .align = PANGO_ALIGN_CENTER};
  MjBlock *block = mj_block_new_text(width, large, title);
  double y = block->height + 8;
  mj_block_line(block, width * 0.35, y, width * 0.65, y, (MjPen){1});
  mj_block_text(block, 0, y + 10, width, plain, text);
  plain.bold = TRUE;
  mj_block_text(block, 0, block->height + 8, width, plain, house_rules);
  return block;
}

/* All are one size, whatever they say, so that they shuffle. */
static MjBlock *deck_card_new(const MjWording *wording, const MjRow *row, const char *house_rules,
                              int count) {
  MjBlock *card = mj_block_new(59 * MM);
  card->height = 82 * MM;
  mj_block_rect(card, (MjRect){7, 7, card->width - 14, card->height - 14}, (MjPen){1.2});
  MjRect area = {16, 16, card->width - 32, card->height - 46};
  const char *text = mj_wording_prose(wording, mj_cell_text(row, MJ_COL_TEXT));
  MjBlock *words = card_words_new(row, text, house_rules, area.width);
  /* Long text is set wider and then reduced, so that it still fills the card. */
  for (int tries = 0; tries < 12 && words->height * area.width / words->width > area.height;
       tries++) {
    double wider = words->width * 1.25;
    mj_block_unref(words);
    words = card_words_new(row, text, house_rules, wider);
  }
  double spare = MAX(0, area.height - words->height * area.width / words->width);
  area.y += spare * 0.4;
  area.height -= spare * 0.4;
  mj_block_fit(card, area, words);

  g_autofree char *copies =
      g_strdup_printf(ngettext("%d in the deck", "%d in the deck", count), count);
  mj_block_label(card, (MjRect){16, card->height - 24, area.width, 12},
                 (MjFont){7, .ink = MJ_INK_SOFT}, copies);
  return card;
}

/* How the deck is used, in the place of one more card. */
static MjBlock *deck_note_new(const MjSheet *deck, const MjBlock *card) {
  MjBlock *note = mj_block_new(card->width);
  MjRect area = {16, 16, card->width - 32, card->height - 32};
  MjBlock *words = mj_block_new_text(area.width, (MjFont){10, TRUE}, mj_tr(deck->label));
  mj_block_text(words, 0, words->height + 4, area.width, (MjFont){9}, mj_tr(deck->note));
  mj_block_fit(note, area, words);
  note->height = card->height;
  return note;
}

void mj_print_deck(const MjPrintJob *job) {
  const MjSheet *deck = mj_table_sheet(job->scenario->table, MJ_SHEET_DECK);
  if (!deck)
    return;
  g_auto(MjWording) wording = mj_wording_of(job->scenario);
  g_autoptr(GPtrArray) cards = MJ_LIST_OF(mj_block_unref);
  MJ_EACH (const MjRow, row, deck->rows) {
    int count =
        mj_sheet_column(deck, MJ_ID(MJ_COL_COPIES)) ? mj_cell_number(row, MJ_COL_COPIES) : 1;
    g_autofree char *house_rules = describe_house_rules(&wording, deck, row);
    g_autoptr(MjBlock) card = deck_card_new(&wording, row, house_rules, count);
    for (int i = 0; i < MIN(count, MOST_COPIES); i++)
      g_ptr_array_add(cards, mj_block_ref(card));
  }
  if (cards->len && deck->note)
    g_ptr_array_add(cards, deck_note_new(deck, cards->pdata[0]));
  mj_flow_begin_part(job->flow, mj_tr(deck->label));
  add_tiles(job->flow, cards);
}
