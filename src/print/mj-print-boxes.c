/* Caps, hit boxes and stands. Each has a shape of its own, so that none depends on colour. */
#include "print/mj-print-job.h"

enum { LEAST_CAPS = 5, PLAIN_GROUP = 5, FIGURES_ON_A_STAND = 3 };

typedef struct {
  const MjCounterSpec *counter;
  MjBoxes boxes;
  int marked;   /* boxes crossed, caps taken or stands lost */
  int overflow; /* the counter's value, if it is more than can be drawn */
} Track;

static Track read_track(const MjPrintJob *job, const MjPiece *piece, const MjCounterSpec *counter) {
  const MjState *state = NULL;
  const MjPiece *unit = mj_job_shown(job, piece, &state);
  Track track = {counter, mj_boxes_of(state, unit, counter->id)};
  int value = mj_get(unit, counter->variable);
  if (counter->style == MJ_COUNTER_STANDS)
    track.marked = job->options->blank ? 0 : track.boxes.count - value;
  else
    track.marked = job->options->blank ? 0 : value;
  if (counter->style == MJ_COUNTER_CAPS) {
    int most = track.boxes.count ? track.boxes.count : MJ_MAX_BOXES;
    track.boxes.count = MIN(most, MAX(LEAST_CAPS, track.marked + 1));
  }
  if (!job->options->blank && value > track.boxes.count)
    track.overflow = value;
  return track;
}

static void draw_cross(MjBlock *block, MjRect area) {
  double inset = area.height * 0.14;
  double left = area.x + inset;
  double right = area.x + area.width - inset;
  MjPen pen = {area.height / 14};
  mj_block_line(block, left, area.y + inset, right, area.y + area.height - inset, pen);
  mj_block_line(block, left, area.y + area.height - inset, right, area.y + inset, pen);
}

static void draw_stand(MjBlock *block, MjRect area, gboolean is_lost) {
  area.width -= area.height * 0.15;
  mj_block_rect(block, area, (MjPen){is_lost ? 0.6 : 1.1, .dashed = is_lost});
  double figure = area.height * 0.26;
  for (int i = 1; i <= FIGURES_ON_A_STAND && !is_lost; i++)
    mj_block_oval(block,
                  (MjRect){area.x + area.width * i / (FIGURES_ON_A_STAND + 1) - figure / 2,
                           area.y + (area.height - figure) / 2, figure, figure},
                  (MjPen){.ink = MJ_INK_RULE});
  if (is_lost)
    draw_cross(block, area);
}

static void draw_cell(MjBlock *block, const Track *track, int i, MjRect area) {
  if (track->counter->style == MJ_COUNTER_STANDS) {
    draw_stand(block, area, i >= track->boxes.count - track->marked);
  } else if (track->counter->style == MJ_COUNTER_CAPS) {
    double inset = area.height * 0.08;
    MjRect cap = {area.x + inset, area.y + inset, area.width - 2 * inset, area.height - 2 * inset};
    mj_block_oval(block, cap, (MjPen){i < track->marked ? 0 : 0.6});
  } else {
    if (track->boxes.last_is_fatal && i == track->boxes.count - 1)
      mj_block_rect(block, area, (MjPen){.ink = MJ_INK_SHADE});
    mj_block_rect(block, area, (MjPen){0.6});
    if (i < track->marked)
      draw_cross(block, area);
  }
}

static MjFont label_font(double box) {
  return (MjFont){MAX(5.5, box * 0.48), .ink = MJ_INK_SOFT};
}

/* The room that its groups' labels need above a track. */
static double headroom(const Track *track, double box) {
  for (guint group = 0; group < track->boxes.n_groups; group++)
    if (*track->boxes.groups[group].label)
      return label_font(box).size * 1.35;
  return 0;
}

/* Groups stay whole on a line unless one is longer than the line. */
static MjBlock *track_new(const Track *track, double width, double box) {
  MjBlock *block = mj_block_new(0);
  const MjBoxes *boxes = &track->boxes;
  double cell = track->counter->style == MJ_COUNTER_STANDS ? box * 1.7 : box;
  MjFont font = label_font(box);
  double above = headroom(track, box);

  double x = 0;
  double y = above;
  int i = 0;
  for (guint group = 0; i < boxes->count; group++) {
    gboolean is_declared = group < boxes->n_groups;
    int count = MIN(is_declared ? boxes->groups[group].count : PLAIN_GROUP, boxes->count - i);
    for (int k = 0; k < count; k++, i++) {
      if (x > 0 && x + cell * (k ? 1 : count) > width) {
        x = 0;
        y += box * 1.25 + (is_declared ? above : 0);
      }
      if (k == 0 && is_declared)
        mj_block_label(block, (MjRect){x, y - above, MIN(cell * count, width), above}, font,
                       boxes->groups[group].label);
      draw_cell(block, track, i, (MjRect){x, y, cell, box});
      x += cell;
      block->width = MAX(block->width, x);
    }
    x += count > 0 ? box * 0.25 : 0;
  }
  if (track->overflow) {
    g_autofree char *total = g_strdup_printf(_("%d in all"), track->overflow);
    block->width = MAX(block->width, mj_text_width(font, total));
    mj_block_text(block, 0, block->height, block->width, font, total);
  }
  return block;
}

static gboolean is_drawn_on(const MjPrintJob *job, const MjCounterSpec *counter,
                            const MjPiece *piece) {
  const MjState *state = NULL;
  const MjPiece *unit = mj_job_shown(job, piece, &state);
  return mj_counter_is_drawn(counter) && mj_counter_is_on(counter, state, unit);
}

/* Whether the shape alone would not say which counter this is. */
static gboolean needs_caption(const MjLoadedRules *rules, const MjCounterSpec *counter) {
  MJ_EACH_IN (const MjCounterSpec, other, rules->counters)
    if (other != counter && other->on == counter->on && other->style == counter->style)
      return TRUE;
  return FALSE;
}

/* Where units take no damage, each has one box, to cross when it is lost. */
static gboolean has_drawn_counters(const MjLoadedRules *rules) {
  MJ_EACH_IN (const MjCounterSpec, counter, rules->counters)
    if (counter->on == MJ_PIECE_UNIT && mj_counter_is_drawn(counter))
      return TRUE;
  return FALSE;
}

/* A counter of the table's own that is only yes or no, or a number to be written in. */
static gboolean is_marker(const MjCounterSpec *counter, const MjPiece *piece) {
  return counter->fit && counter->on == piece->kind &&
         (!mj_counter_is_drawn(counter) || piece->kind != MJ_PIECE_UNIT);
}

static MjBlock *marker_new(const MjPrintJob *job, const MjPiece *piece,
                           const MjCounterSpec *counter, double box) {
  const MjState *state = NULL;
  gboolean is_blank = job->options->blank && !(counter->flags & MJ_COUNTER_TRAIT);
  int value = is_blank ? 0 : mj_get(mj_job_shown(job, piece, &state), counter->variable);
  gboolean is_flag = counter->style == MJ_COUNTER_FLAG;
  MjFont font = {MAX(6.5, box * 0.55), .one_line = TRUE};
  MjRect area = {0, 0, is_flag ? box : box * 1.6, box};
  double words = MIN(mj_text_width(font, mj_tr(counter->label)) + 1, 8 * box);
  MjBlock *block = mj_block_new(area.width + box * 0.25 + words);
  g_autoptr(GString) figure = g_string_new(NULL);
  mj_block_rect(block, area, (MjPen){0.6});
  mj_append_number(figure, value, FALSE);
  if (value && is_flag)
    draw_cross(block, area);
  else if (value)
    mj_block_label(block, area, font, figure->str);
  mj_block_label(block, (MjRect){block->width - words, 0, words, box}, font, mj_tr(counter->label));
  return block;
}

/* They go on from the room's corner, in lines as wide and as high as it is. */
static void put_markers(MjBlock *block, const MjPrintJob *job, const MjPiece *piece, MjRect room) {
  MJ_EACH_IN (const MjCounterSpec, counter, job->state->rules->counters) {
    if (!is_marker(counter, piece))
      continue;
    MjBlock *marker = marker_new(job, piece, counter, room.height);
    if (room.x > 0 && room.x + marker->width > room.width) {
      room.x = 0;
      room.y = block->height + room.height * 0.25;
    }
    block->width = MAX(block->width, room.x + marker->width);
    double left = room.x;
    room.x += marker->width + room.height * 0.6;
    mj_block_put(block, left, room.y, marker);
  }
}

MjBlock *mj_group_boxes(const MjPrintJob *job, const MjPiece *group, double width, double box) {
  g_autoptr(MjBlock) block = mj_block_new(0);
  put_markers(block, job, group, (MjRect){0, 0, width, box});
  if (block->height == 0)
    return NULL;
  block->width = width;
  block->space_before = 3;
  block->keep_with_next = TRUE;
  return g_steal_pointer(&block);
}

MjBlock *mj_unit_boxes(const MjPrintJob *job, const MjPiece *unit, double width, double box) {
  MjBlock *block = mj_block_new(0);
  MjFont font = label_font(box);
  double x = 0;
  double y = 0; /* of the tops of the cells, so that tracks line up whether labelled or not */
  g_autoptr(GArray) tracks = mj_array_new(sizeof(Track), NULL);
  MJ_EACH_IN (const MjCounterSpec, counter, job->state->rules->counters)
    if (is_drawn_on(job, counter, unit)) {
      Track track = read_track(job, unit, counter);
      g_array_append_val(tracks, track);
      y = MAX(y, headroom(&track, box));
    }
  MJ_EACH_IN (const Track, track, tracks) {
    const MjCounterSpec *counter = track->counter;
    double above = headroom(track, box);
    MjBlock *cells = track_new(track, width, box);
    const char *caption = needs_caption(job->state->rules, counter) ? mj_tr(counter->label) : NULL;
    double needed = MIN(width, MAX(cells->width, mj_text_width(font, caption)));
    if (x > 0 && x + needed > width) {
      x = 0;
      y = block->height + box * 0.25 + above;
    }
    mj_block_text(block, x, mj_block_put(block, x, y - above, cells), needed, font, caption);
    block->width = MAX(block->width, x + needed);
    x += needed + box * 0.6;
  }
  if (!has_drawn_counters(job->state->rules)) {
    MjRect area = {0, 0, box, box};
    mj_block_rect(block, area, (MjPen){0.6});
    if (!job->options->blank && mj_is_lost(unit))
      draw_cross(block, area);
    block->width = box;
    x = box * 1.6;
  }
  put_markers(block, job, unit, (MjRect){x, y, width, box});
  return block;
}

char *mj_boxes_key(const MjPrintJob *job, const MjPiece *side) {
  static const char *const SHAPES[] = {
      [MJ_COUNTER_CAPS] = "○", [MJ_COUNTER_BOXES] = "□", [MJ_COUNTER_STANDS] = "▭"};
  GString *key = g_string_new(has_drawn_counters(job->state->rules) ? NULL : _("□ Lost"));
  MJ_EACH_IN (const MjCounterSpec, counter, job->state->rules->counters) {
    gboolean is_used = FALSE;
    gboolean is_fatal = FALSE;
    const char *legend = NULL;
    MJ_EACH (const MjPiece, unit, side->units)
      if (is_drawn_on(job, counter, unit)) {
        Track track = read_track(job, unit, counter);
        is_used = TRUE;
        is_fatal |= track.boxes.last_is_fatal && counter->style == MJ_COUNTER_BOXES;
        legend = legend ? legend : track.boxes.legend;
      }
    if (!is_used)
      continue;
    mj_append_part(key, "    ", SHAPES[counter->style]);
    mj_append_part(key, " ", mj_tr(counter->label));
    mj_append_part(key, " · ", legend);
    mj_append_part(key, " · ", is_fatal ? _("the shaded box loses the unit") : NULL);
  }
  MJ_EACH (const MjPiece, unit, side->units)
    if (mj_get(unit, MJ_GENERAL)) {
      mj_append_part(key, "    ", _("★ General"));
      break;
    }
  MJ_EACH (const MjPiece, unit, side->units) {
    g_autofree char *factors = mj_unit_factors(job->state, unit);
    if (g_utf8_strchr(factors, -1, '?')) {
      mj_append_part(key, "    ", MJ_SIGN_UNCONFIRMED);
      mj_append_part(key, " ", _("Unconfirmed: check it in your rulebook"));
      break;
    }
  }
  return g_string_free(key, FALSE);
}
