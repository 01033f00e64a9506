/* A battle's maps: what part of the field each shows, and how large. */
#include "report/mj-moment.h"
#include "report/mj-report-private.h"

/* A map is drawn for a phone, which shows it at under half of this width. */
enum { WIDTH = 800 };
static const MjFieldStyle STYLE = {.type = 22, .least_id = 18};

/* In frontages. Across more than the widest, ids would run into one another. */
static const double MARGIN = 0.8, NARROWEST = 8, WIDEST = 24;
/* Heights, as shares of the width. */
static const double LOWEST = 0.42, HIGHEST = 1.2;
/* How much more ground a map may show than it needs, to keep the frame of an earlier one. */
static const double SLACK = 2;

static void draw(GObject *subject, MjLayers layers, cairo_t *cr) {
  MjMoment *moment = MJ_MOMENT(subject);
  const MjViewport *viewport = &moment->viewport;
  const MjState *state = mj_moment_enter(moment);
  cairo_save(cr);
  if (layers & MJ_LAYER_GROUND) {
    cairo_rectangle(cr, 0, 0, viewport->width, viewport->height + mj_action_key_height(&STYLE));
    mj_set_ink(cr, MJ_INK_WHITE, 1);
    cairo_fill(cr);
    mj_field_draw_ground(state->rules->scenario->field, viewport, &STYLE, cr);
  }
  if (layers & MJ_LAYER_TOP) {
    g_autoptr(MjSurvey) survey = mj_survey_new(state);
    mj_field_draw_action(survey, viewport, &STYLE, moment->marks, cr);
    cairo_translate(cr, 0, viewport->height);
    mj_action_draw_key(state, viewport, &STYLE, moment->label, moment->marks, cr);
  }
  cairo_restore(cr);
  mj_moment_leave(moment);
}

typedef struct {
  MjBattle *replay;
  const MjSurvey *survey; /* of the last state, for the sizes of the bases */
  double frontage;
  GArray
      *frames; /* MjViewport. The first has all the action, and a ground's number is a position */
} Framer;

static MjViewport frame_round(const Framer *framer, MjExtent extent) {
  const MjField *field = framer->survey->field;
  extent = mj_extent_shared(mj_extent_of_table(field),
                            mj_extent_grown(extent, MARGIN * framer->frontage));
  if (mj_extent_is_empty(extent))
    extent = mj_extent_of_table(field);
  MjVec size = mj_minus(extent.most, extent.least);
  double width = fmax(fmax(size.x, size.y / HIGHEST),
                      fmin(field->width, fmax(NARROWEST * framer->frontage, field->width / 3.)));
  double height = fmax(size.y, fmin(field->depth, width * LOWEST));
  MjViewport frame = {WIDTH, MAX(ceil(WIDTH * height / width), WIDTH / 8.),
                      mj_between(extent.least, extent.most, 0.5), WIDTH / width};
  mj_viewport_keep_on_table(&frame, field, 0);
  return frame;
}

static double area_of(const MjViewport *frame) {
  return frame->width * frame->height / pow(frame->scale, 2);
}

static gboolean holds(const MjViewport *frame, MjExtent extent) {
  MjExtent seen = mj_extent_grown(mj_viewport_extent(frame), MJ_CLOSE);
  return seen.least.x <= extent.least.x && seen.least.y <= extent.least.y &&
         seen.most.x >= extent.most.x && seen.most.y >= extent.most.y;
}

/* Returns its position among the frames. */
static guint frame_for(const Framer *framer, MjExtent extent) {
  if (mj_extent_is_empty(extent))
    return 0;
  MjViewport snug = frame_round(framer, extent);
  /* The first is tried first, since a web page has that picture already. */
  for (guint tried = 0; tried < framer->frames->len; tried++) {
    guint i = tried ? framer->frames->len - tried : 0;
    const MjViewport *frame = &g_array_index(framer->frames, MjViewport, i);
    gboolean is_readable = frame->scale >= fmin(snug.scale, WIDTH / (WIDEST * framer->frontage));
    if (holds(frame, extent) && is_readable && area_of(frame) <= SLACK * area_of(&snug))
      return i;
  }
  g_array_append_val(framer->frames, snug);
  return framer->frames->len - 1;
}

/* What a map is of. */
typedef struct {
  MjWordsPart part;
  int of_turn; /* which of a long turn's parts, from 0 */
  guint n_entries;
  GArray *traces;
  MjExtent extent;
} Subject;

static MjDrawing drawing_of(const Framer *framer, const Subject *subject, guint frame) {
  MjViewport viewport = g_array_index(framer->frames, MjViewport, frame);
  MjMoment *moment = mj_moment_new(framer->replay, subject->n_entries, subject->traces, viewport);
  g_autofree char *name = mj_words_part_name(subject->part);
  g_autofree char *label = g_strdup_printf(_("Turn %d"), subject->part.number);
  moment->label = subject->part.number ? g_intern_string(label) : NULL;
  return (MjDrawing){WIDTH,
                     (int)(viewport.height + mj_action_key_height(&STYLE)),
                     draw,
                     G_OBJECT(moment),
                     (int)frame,
                     subject->of_turn ? g_strdup_printf("%s-%d", name, subject->of_turn + 1)
                                      : g_strdup(name)};
}

static void add_map(GArray *maps, const Framer *framer, Subject subject) {
  MjMap map = {subject.part, drawing_of(framer, &subject, frame_for(framer, subject.extent)),
               drawing_of(framer, &subject, 0)};
  g_array_append_val(maps, map);
}

static void widen(MjExtent *extent, MjExtent other) {
  if (!mj_extent_is_empty(other))
    mj_extent_add(extent, (MjOutline){(MjVec[]){other.least, other.most}, 2});
}

/* Their bases, and the flags that they fight for. */
static MjExtent extent_of_armies(const MjState *state) {
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  MjExtent extent = mj_extent_of_troops(survey);
  MJ_EACH (const MjPiece, objective, state->objectives) {
    MjPlace place;
    if (mj_place_of(objective, &place))
      widen(&extent, (MjExtent){mj_point_of(place), mj_point_of(place)});
  }
  return extent;
}

/* A cross for each unit that is still lost, where it fell. */
static GArray *losses_of(const MjChronicle *chronicle) {
  const MjState *state = mj_battle_state(chronicle->battle);
  GArray *losses = mj_array_new(sizeof(MjTrace), NULL);
  MJ_EACH_IN (const MjChronicleTurn, turn, chronicle->turns)
    MJ_EACH_IN (const MjTrace, trace, turn->traces)
      if (trace->kind == MJ_TRACE_LOSS && mj_is_lost(state->pieces->pdata[trace->unit]))
        g_array_append_val(losses, *trace);
  return losses;
}

/* Where those that took part ended up, and where the lost fell. */
static MjExtent extent_of_survivors(const MjChronicle *chronicle, const MjSurvey *survey,
                                    const GArray *losses) {
  MjExtent extent = mj_extent_of_traces(survey, losses);
  MJ_EACH_IN (const MjChronicleTurn, turn, chronicle->turns)
    MJ_EACH_IN (const MjTrace, trace, turn->traces)
      for (int i = 0; i < 2; i++) {
        const MjBase *base = &survey->scene->bases[i ? trace->target : trace->unit];
        if (base->is_present)
          mj_extent_add(&extent, MJ_OUTLINE(base->quad));
      }
  return mj_extent_is_empty(extent) ? extent_of_armies(survey->state) : extent;
}

static int by_size(const void *one, const void *other) {
  return *(const int *)one - *(const int *)other;
}

/* The rules' usual base; or the middling one on the table, where whole units are wider than that.
 */
static double frontage_of(const MjSurvey *survey) {
  g_autoptr(GArray) widths = mj_array_new(sizeof(int), NULL);
  MJ_EACH (const MjPiece, unit, survey->state->units)
    if (survey->scene->bases[unit->place].has_place)
      g_array_append_val(widths, survey->scene->bases[unit->place].width);
  g_array_sort(widths, by_size);
  return fmax(mj_true_mm(survey, (double)survey->rules->frontage / MJ_MM),
              widths->len ? g_array_index(widths, int, widths->len / 2) : 0);
}

GArray *mj_battle_maps(const MjChronicle *chronicle, MjBattle *replay) {
  const MjState *state = mj_battle_state(chronicle->battle);
  GArray *maps = mj_maps_new();
  g_autoptr(MjSurvey) survey = mj_survey_new(state);
  if (!survey)
    return maps;
  g_autoptr(GArray) frames = mj_array_new(sizeof(MjViewport), NULL);
  g_autoptr(GArray) nothing = mj_array_new(sizeof(MjTrace), NULL);
  g_autoptr(GArray) losses = losses_of(chronicle);
  Framer framer = {replay, survey, frontage_of(survey), frames};
  mj_battle_wind_to(replay, chronicle->set_up);
  MjExtent first = extent_of_armies(mj_battle_state(replay));
  MjExtent last = extent_of_survivors(chronicle, survey, losses);
  MjExtent all = MJ_NO_EXTENT;
  MJ_EACH_IN (const MjChronicleTurn, turn, chronicle->turns)
    widen(&all, mj_extent_of_traces(survey, turn->traces));
  MjViewport whole = frame_round(&framer, mj_extent_is_empty(all) ? first : all);
  g_array_append_val(frames, whole);

  if (chronicle->has_field)
    add_map(maps, &framer, (Subject){{MJ_WORDS_SET_UP}, 0, chronicle->set_up, nothing, first});
  double most = (WIDEST - 2 * MARGIN) * framer.frontage;
  MJ_EACH_IN (const MjChronicleTurn, turn, chronicle->turns)
    if (turn->has_field && mj_turn_has_map(turn_index, chronicle->turns->len))
      add_map(maps, &framer,
              (Subject){{MJ_WORDS_TURN, turn->number},
                        turn->part,
                        turn->last,
                        turn->traces,
                        mj_extent_of_action(survey, turn->traces, (MjVec){most, most * HIGHEST})});
  if (mj_field_in_play(state) && (chronicle->turns->len || mj_is_finished(state)))
    add_map(maps, &framer,
            (Subject){{MJ_WORDS_ENDING}, 0, mj_battle_n_entries(chronicle->battle), losses, last});
  return maps;
}
