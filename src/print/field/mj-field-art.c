/* What goes over the ground: the troops, the objectives, and all that is pointed out. */
#include "engine/state/mj-look.h"
#include "print/field/mj-field-pen.h"

/* NULL for what has no base in this survey. */
static const MjBase *base_of(const MjSurvey *survey, const MjPiece *unit) {
  if (!unit || unit->kind != MJ_PIECE_UNIT || unit->place >= survey->scene->n_bases)
    return NULL;
  return mj_base_of(survey, unit);
}

static const MjBase *present_base_of(const MjSurvey *survey, const MjPiece *unit) {
  const MjBase *base = base_of(survey, unit);
  return base && base->is_present ? base : NULL;
}

static MjVec page_centre(const MjFieldPen *pen, const MjQuad *quad) {
  return mj_viewport_to_page(pen->viewport, mj_quad_centre(quad));
}

static MjInk ink_of(const MjFieldPen *pen, const MjSurvey *survey, const MjBase *base) {
  return mj_pen_side_ink(pen, survey->state, mj_piece_of(survey, base)->side);
}

static void trace_arc(const MjFieldPen *pen, const MjBase *base, MjArc arc) {
  enum { STEPS = 24 };
  if (arc.kind == MJ_ARC_ALL_ROUND) {
    mj_pen_trace_base(pen, base, base->place, arc.range * pen->viewport->scale);
    return;
  }
  gboolean is_cone = arc.kind == MJ_ARC_CONE;
  double half = base->width / 2. + fmin(arc.widening, arc.range);
  MjVec points[STEPS + 3] = {mj_offset_from(base->place, is_cone ? 0 : half, 0),
                             mj_offset_from(base->place, is_cone ? 0 : -half, 0)};
  for (int i = 0; i <= STEPS; i++) {
    double share = 2. * i / STEPS - 1;
    double beyond = fmax(0, fabs(share * half) - base->width / 2.);
    points[i + 2] = is_cone ? mj_offset_from(base->place, arc.range * sin(share * G_PI_4),
                                             arc.range * cos(share * G_PI_4))
                            : mj_offset_from(base->place, share * half,
                                             sqrt(fmax(0, pow(arc.range, 2) - pow(beyond, 2))));
  }
  mj_pen_trace(pen, (MjOutline){points, G_N_ELEMENTS(points)}, TRUE);
}

static void draw_study(const MjFieldPen *pen, const MjSurvey *survey, const MjFieldMarks *marks) {
  const MjBase *base = present_base_of(survey, marks->studied);
  if (!base)
    return;
  const MjPiece *unit = mj_piece_of(survey, base);
  MjInk ink = ink_of(pen, survey, base);
  double reach = marks->shows & MJ_SHOW_REACH ? survey->rules->reach(survey, unit) : 0;
  if (reach > 0) {
    mj_pen_trace_base(pen, base, base->has_moved ? base->from : base->place,
                      reach * pen->viewport->scale);
    mj_pen_fill(pen, pen->palette->paper, 0.22);
    mj_pen_dash(pen, ink, 1.2);
  }
  MjArc arc = survey->rules->arc(survey, unit);
  if (marks->shows & MJ_SHOW_ARC && arc.range > 0) {
    trace_arc(pen, base, arc);
    mj_pen_fill(pen, ink, 0.1);
    mj_pen_stroke(pen, ink, 0.9);
  }
  if (marks->shows & MJ_SHOW_ZONE && survey->rules->zone > 0) {
    MjQuad zone =
        mj_zone_of(survey->scene, base, mj_true_mm(survey, (double)survey->rules->zone / MJ_MM));
    mj_pen_trace(pen, MJ_OUTLINE(zone), TRUE);
    mj_pen_fill(pen, ink, 0.2);
    cairo_new_path(pen->cr);
  }
}

static void draw_rings(const MjFieldPen *pen, const MjSurvey *survey, const MjFieldMarks *marks) {
  for (guint i = 0; marks->offered && i < marks->offered->len; i++) {
    const MjBase *base = present_base_of(survey, marks->offered->pdata[i]);
    if (base)
      mj_pen_trace_base(pen, base, base->place, 0.5 * pen->hair);
  }
  mj_pen_stroke(pen, pen->palette->harm, 2.6);
  const MjBase *base = present_base_of(survey, marks->cursor);
  if (!base)
    return;
  mj_pen_trace_base(pen, base, base->place, 2 * pen->hair);
  mj_pen_stroke(pen, pen->palette->paper, 4.5);
  mj_pen_trace_base(pen, base, base->place, 2 * pen->hair);
  mj_pen_stroke(pen, pen->palette->text, 2);
}

/* Where a line from a base's centre to a point leaves the base. */
static MjVec edge_towards(const MjBase *base, MjVec point) {
  MjVec centre = mj_quad_centre(&base->quad);
  MjVec way = mj_minus(mj_seen_from(base->place, point), mj_seen_from(base->place, centre));
  double times = fmax(2 * fabs(way.x) / base->width, 2 * fabs(way.y) / base->depth);
  return mj_between(centre, point, 1 / fmax(1, times));
}

static void draw_fight(const MjFieldPen *pen, const MjSurvey *survey, const MjFieldMarks *marks) {
  const MjBase *a = base_of(survey, marks->fight[0]);
  const MjBase *b = base_of(survey, marks->fight[1]);
  if (!a || !b || !a->has_place || !b->has_place)
    return;
  if (mj_in_contact(a, b)) {
    const MjBase *attacker = mj_contact(a, b) != MJ_CONTACT_NONE ? a : b;
    mj_pen_trace(pen, (MjOutline){attacker->quad.corners, 2}, FALSE);
    mj_pen_stroke(pen, pen->palette->text, 3.5);
    return;
  }
  mj_pen_arrow(pen, mj_viewport_to_page(pen->viewport, edge_towards(a, mj_quad_centre(&b->quad))),
               mj_viewport_to_page(pen->viewport, edge_towards(b, mj_quad_centre(&a->quad))),
               pen->palette->text);
}

static void draw_ghost(const MjFieldPen *pen, const MjSurvey *survey, const MjGhost *ghost) {
  const MjBase *base = base_of(survey, ghost->unit);
  if (!base)
    return;
  MjQuad quad = mj_base_quad_at(base, ghost->place);
  gboolean is_crossed = ghost->kind == MJ_GHOST_LOST || ghost->kind == MJ_GHOST_BARRED;
  MjInk ink = ghost->kind == MJ_GHOST_BARRED ? pen->palette->harm : ink_of(pen, survey, base);
  mj_pen_trace_base(pen, base, ghost->place, -0.8 * pen->hair);
  mj_pen_fill(pen, pen->palette->paper, 0.35);
  mj_pen_dash(pen, ink, 1.3);
  if (is_crossed) {
    for (int i = 0; i < 2; i++)
      mj_pen_trace(pen, (MjOutline){(MjVec[]){quad.corners[i], quad.corners[i + 2]}, 2}, FALSE);
    mj_pen_stroke(pen, base->is_present ? pen->palette->harm : ink, 1.6);
  } else if (ghost->kind == MJ_GHOST_WILL_BE) {
    mj_pen_trace(pen, (MjOutline){quad.corners, 2}, FALSE);
    mj_pen_stroke(pen, ink, 2);
  }
  if (ghost->kind == MJ_GHOST_LOST || !base->is_present)
    return;
  MjVec near = mj_viewport_to_page(pen->viewport, edge_towards(base, mj_quad_centre(&quad)));
  if (ghost->kind == MJ_GHOST_WAS)
    mj_pen_arrow(pen, page_centre(pen, &quad), near, ink);
  else
    mj_pen_arrow(pen, near, page_centre(pen, &quad), ink);
}

/* What is past lies under the bases, and what is to come over them. */
static void draw_ghosts(const MjFieldPen *pen, const MjSurvey *survey, const GArray *ghosts,
                        gboolean are_past) {
  for (guint i = 0; ghosts && i < ghosts->len; i++) {
    const MjGhost *ghost = &g_array_index(ghosts, MjGhost, i);
    if ((ghost->kind == MJ_GHOST_WAS || !present_base_of(survey, ghost->unit)) == are_past)
      draw_ghost(pen, survey, ghost);
  }
}

static void draw_arrows(const MjFieldPen *pen, const GArray *arrows) {
  MJ_EACH_IN (const MjArrow, arrow, arrows) {
    MjVec from = mj_viewport_to_page(pen->viewport, arrow->from);
    MjVec to = mj_viewport_to_page(pen->viewport, arrow->to);
    mj_pen_arrow(pen, from, to, pen->palette->text);
    if (!arrow->label)
      continue;
    MjVec centre = mj_between(from, to, 0.5);
    MjRect area = mj_pen_tag_area(pen, centre, MJ_LETTERS_PLAIN, arrow->label);
    centre.x = fmax(fmin(centre.x, pen->viewport->width - area.width / 2), area.width / 2);
    centre.y = fmax(fmin(centre.y, pen->viewport->height - area.height / 2), area.height / 2);
    mj_pen_tag(pen, centre, MJ_LETTERS_PLAIN, pen->palette->paper, pen->palette->text,
               arrow->label);
  }
}

/* Whether words would be on the page and the table, clear of the bases and of the MjRect taken. */
static gboolean is_free(const MjFieldPen *pen, const MjSurvey *survey, MjRect area,
                        const GArray *taken) {
  if (area.x < 0 || area.y < 0 || area.x + area.width > pen->viewport->width ||
      area.y + area.height > pen->viewport->height)
    return FALSE;
  MJ_EACH_IN (const MjRect, other, taken)
    if (mj_rects_meet(area, *other))
      return FALSE;
  MjVec corners[] = {
      mj_viewport_to_field(pen->viewport, (MjVec){area.x, area.y}),
      mj_viewport_to_field(pen->viewport, (MjVec){area.x + area.width, area.y + area.height})};
  MjExtent extent = MJ_NO_EXTENT;
  mj_extent_add(&extent, (MjOutline){corners, 2});
  MjQuad quad = mj_extent_quad(extent);
  if (!mj_field_holds(survey->field, &quad))
    return FALSE;
  g_autoptr(GPtrArray) near = mj_scene_near(survey->scene, &quad, 0);
  MJ_EACH (const MjBase, base, near)
    if (mj_convex_overlap(MJ_OUTLINE(quad), MJ_OUTLINE(base->quad)))
      return FALSE;
  return TRUE;
}

/* Writes beside a part of the page, on the side that an angle points to, if there is room. */
static gboolean write_beside(const MjFieldPen *pen, const MjSurvey *survey, MjRect beside,
                             double angle, MjInk ink, const char *text, GArray *taken) {
  MjRect size = mj_pen_tag_area(pen, (MjVec){0, 0}, MJ_LETTERS_ITALIC, text);
  double quarter = round(angle / G_PI_2) * G_PI_2;
  double gap = 3 * pen->hair;
  MjVec centre = {
      beside.x + beside.width / 2 + sin(quarter) * ((beside.width + size.width) / 2 + gap),
      beside.y + beside.height / 2 - cos(quarter) * ((beside.height + size.height) / 2 + gap)};
  MjRect area = {centre.x + size.x, centre.y + size.y, size.width, size.height};
  if (!is_free(pen, survey, area, taken))
    return FALSE;
  mj_pen_tag(pen, centre, MJ_LETTERS_ITALIC, ink, pen->palette->table, text);
  g_array_append_val(taken, area);
  return TRUE;
}

/* Behind the command if it stands together, or else by any of its bases that has room. */
static void draw_caption(const MjFieldPen *pen, const MjSurvey *survey, const GPtrArray *bases,
                         GArray *taken) {
  enum { MOST_TRIED = 24 };
  static const double SIDES[] = {G_PI, G_PI_2, -G_PI_2, 0};
  const MjBase *first = bases->pdata[0];
  const MjPiece *command = mj_piece_of(survey, first)->command;
  g_auto(MjLook) look = {0};
  mj_look_at(survey->state, command, &look);
  g_autoptr(GString) text = g_string_new(mj_tr(mj_name(command)));
  mj_append_part(text, " · ", look.note->str);
  MjInk ink = mj_ink_mix(ink_of(pen, survey, first), pen->palette->text, 0.35);
  MjExtent extent = MJ_NO_EXTENT;
  double covered = 0;
  MJ_EACH (const MjBase, base, bases) {
    mj_extent_add(&extent, MJ_OUTLINE(base->quad));
    covered += (double)base->width * base->depth;
  }
  MjQuad all = mj_extent_quad(extent);
  MjVec size = mj_minus(extent.most, extent.least);
  if (size.x * size.y < 2 * covered &&
      write_beside(pen, survey, mj_viewport_bounds(pen->viewport, MJ_OUTLINE(all)),
                   mj_viewport_angle(pen->viewport, first->place.facing) + G_PI, ink, text->str,
                   taken))
    return;
  for (gsize side = 0; side < G_N_ELEMENTS(SIDES); side++)
    for (guint i = 0; i < bases->len; i += 1 + bases->len / MOST_TRIED) {
      const MjBase *base = bases->pdata[i];
      if (write_beside(pen, survey, mj_viewport_bounds(pen->viewport, MJ_OUTLINE(base->quad)),
                       mj_viewport_angle(pen->viewport, base->place.facing) + SIDES[side], ink,
                       text->str, taken))
        return;
    }
}

static void draw_captions(const MjFieldPen *pen, const MjSurvey *survey, const GPtrArray *in_view,
                          GArray *taken) {
  enum { MOST_CAPTIONS = 40 };
  g_autoptr(GPtrArray) commands = g_ptr_array_new();
  g_autoptr(GPtrArray) groups = MJ_LIST_OF(g_ptr_array_unref);
  MJ_EACH (MjBase, base, in_view) {
    const MjPiece *command = mj_piece_of(survey, base)->command;
    guint position = commands->len;
    if (!g_ptr_array_find(commands, command, &position)) {
      if (commands->len == MOST_CAPTIONS)
        return; /* they would hide more than they told */
      g_ptr_array_add(commands, (MjPiece *)command);
      g_ptr_array_add(groups, g_ptr_array_new());
    }
    g_ptr_array_add(groups->pdata[position], base);
  }
  MJ_EACH (const GPtrArray, bases, groups)
    draw_caption(pen, survey, bases, taken);
}

/* A flag, which is hollow until a side holds it. */
static void draw_objective(const MjFieldPen *pen, const MjSurvey *survey, const MjPiece *objective,
                           GArray *taken) {
  MjPlace place;
  if (!mj_place_of(objective, &place))
    return;
  MjVec foot = mj_viewport_to_page(pen->viewport, mj_point_of(place));
  double size = pen->type * 1.5;
  MjRect area = {foot.x - size / 4, foot.y - size, size, size * 1.15};
  if (!mj_rects_meet(area, (MjRect){0, 0, pen->viewport->width, pen->viewport->height}))
    return;
  const MjPiece *holder = mj_get_piece(survey->state, objective, MJ_HOLDER);
  MjInk ink = holder ? mj_pen_side_ink(pen, survey->state, holder) : pen->palette->text;
  mj_pen_line(pen, (MjVec){foot.x, area.y}, (MjVec){foot.x + size * 0.75, area.y + size * 0.27});
  cairo_line_to(pen->cr, foot.x, area.y + size * 0.54);
  mj_pen_circle(pen, foot, size / 9);
  mj_pen_fill(pen, holder ? ink : pen->palette->paper, 1);
  mj_pen_line(pen, foot, (MjVec){foot.x, area.y});
  mj_pen_stroke(pen, pen->palette->text, 1.2);
  g_array_append_val(taken, area);
  g_autoptr(GString) text = g_string_new(mj_tr(mj_name(objective)));
  mj_append_part(text, " · ", holder ? mj_tr(mj_name(holder)) : NULL);
  /* A unit may stand on it, so its name may have to be further off. */
  for (int ring = 0; ring < 4; ring++) {
    double out = ring * pen->type;
    MjRect around = {area.x - out, area.y - out, area.width + 2 * out, area.height + 2 * out};
    for (int side = 0; side < 4; side++)
      if (write_beside(pen, survey, around, G_PI + side * G_PI_2, ink, text->str, taken))
        return;
  }
}

MjRect mj_pen_draw_scale(const MjFieldPen *pen, const MjField *field, MjVec corner,
                         gboolean is_right) {
  double unit = mj_unit_size(field->unit);
  double most = 7 * pen->type / pen->viewport->scale / unit;
  double power = pow(10, floor(log10(most)));
  double length = unit * power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
  double bar = length * pen->viewport->scale;
  g_autofree char *text = mj_field_show_length(field, length);
  double words = mj_letters_width(MJ_LETTERS_PLAIN, text) * pen->type * 0.9;
  double pad = pen->type / 2;
  double width = bar + words + 3 * pad;
  MjRect area = {corner.x - (is_right ? width : 0), corner.y - 3 * pad, width, 3 * pad};
  MjVec left = {area.x + pad, area.y + 1.8 * pad};
  mj_pen_rounded(pen, area, pad * 0.7);
  mj_set_ink(pen->cr, pen->palette->paper, 0.85);
  cairo_fill(pen->cr);
  mj_pen_line(pen, (MjVec){left.x, left.y - pad * 0.7}, left);
  cairo_rel_line_to(pen->cr, bar, 0);
  cairo_rel_line_to(pen->cr, 0, -pad * 0.7);
  mj_pen_stroke(pen, pen->palette->text, 1.2);
  mj_pen_write(pen, (MjVec){left.x + bar + pad + words / 2, area.y + area.height / 2},
               pen->type * 0.9, MJ_LETTERS_PLAIN, pen->palette->text, text);
  return area;
}

/* The ground has been drawn, with its names. */
static void keep_names_clear(const MjFieldPen *pen, const MjField *field, GArray *taken) {
  MJ_EACH (const MjFeature, feature, field->features)
    if (feature->name && feature->points->len >= 2) {
      MjRect area = mj_pen_tag_area(pen, mj_pen_name_point(pen, feature), MJ_LETTERS_ITALIC,
                                    mj_tr(feature->name));
      g_array_append_val(taken, area);
    }
}

/* On the left of what is seen of the table, as low as there is room for the longest scale. */
static void draw_scale(const MjFieldPen *pen, const MjSurvey *survey, GArray *taken) {
  const MjField *field = survey->field;
  double pad = pen->type / 2;
  MjQuad table = mj_extent_quad(mj_extent_of_table(field));
  MjRect seen = mj_viewport_bounds(pen->viewport, MJ_OUTLINE(table));
  MjVec corner = {fmax(seen.x, 0) + pad, fmin(seen.y + seen.height, pen->viewport->height) - pad};
  MjRect room = {corner.x, corner.y - 3 * pad, 11 * pen->type, 3 * pad};
  while (room.y > 0 && !is_free(pen, survey, room, taken))
    room.y -= room.height;
  corner.y = room.y > 0 ? room.y + room.height : corner.y;
  MjRect area = mj_pen_draw_scale(pen, field, corner, FALSE);
  g_array_append_val(taken, area);
}

static void draw_bases(const MjFieldPen *pen, const MjSurvey *survey, const GPtrArray *in_view,
                       const MjFieldMarks *marks) {
  g_autoptr(GHashTable) filled = g_hash_table_new(NULL, NULL);
  for (guint i = 0; marks->picked && i < marks->picked->len; i++)
    g_hash_table_add(filled, (MjBase *)base_of(survey, marks->picked->pdata[i]));
  for (gsize i = 0; i < G_N_ELEMENTS(marks->fight); i++)
    g_hash_table_add(filled, (MjBase *)base_of(survey, marks->fight[i]));
  MJ_EACH (const MjBase, base, in_view)
    mj_pen_draw_base(pen, survey, base, g_hash_table_contains(filled, base));
}

void mj_field_draw_troops(const MjSurvey *survey, const MjViewport *viewport,
                          const MjFieldStyle *style, const MjFieldMarks *marks, cairo_t *cr) {
  static const MjFieldMarks NO_MARKS = {0};
  marks = marks ? marks : &NO_MARKS;
  g_auto(MjFieldPen) pen = mj_field_pen(viewport, style, cr);
  MjExtent seen = mj_extent_shared(pen.seen, mj_extent_of_table(survey->field));
  if (mj_extent_is_empty(seen))
    return;
  MjQuad view = mj_extent_quad(seen);
  g_autoptr(GPtrArray) in_view = mj_scene_near(survey->scene, &view, 0);
  g_autoptr(GArray) taken = mj_array_new(sizeof(MjRect), NULL);
  draw_study(&pen, survey, marks);
  draw_ghosts(&pen, survey, marks->ghosts, TRUE);
  keep_names_clear(&pen, survey->field, taken);
  if (marks->shows & MJ_SHOW_SCALE)
    draw_scale(&pen, survey, taken);
  MJ_EACH (const MjPiece, objective, survey->state->objectives)
    draw_objective(&pen, survey, objective, taken);
  draw_bases(&pen, survey, in_view, marks);
  if (marks->shows & MJ_SHOW_CAPTIONS)
    draw_captions(&pen, survey, in_view, taken);
  draw_rings(&pen, survey, marks);
  draw_fight(&pen, survey, marks);
  draw_ghosts(&pen, survey, marks->ghosts, FALSE);
  if (marks->arrows)
    draw_arrows(&pen, marks->arrows);
}

void mj_field_draw(const MjSurvey *survey, const MjViewport *viewport, const MjFieldStyle *style,
                   const MjFieldMarks *marks, cairo_t *cr) {
  mj_field_draw_ground(survey->field, viewport, style, cr);
  mj_field_draw_troops(survey, viewport, style, marks, cr);
}

void mj_field_draw_marks(const MjSurvey *survey, const MjViewport *viewport,
                         const MjFieldStyle *style, const MjFieldMarks *marks, cairo_t *cr) {
  g_auto(MjFieldPen) pen = mj_field_pen(viewport, style, cr);
  draw_ghosts(&pen, survey, marks->ghosts, TRUE);
  draw_ghosts(&pen, survey, marks->ghosts, FALSE);
  if (marks->arrows)
    draw_arrows(&pen, marks->arrows);
}

MjExtent mj_extent_of_troops(const MjSurvey *survey) {
  MjExtent extent = MJ_NO_EXTENT;
  for (guint i = 0; i < survey->scene->n_bases; i++)
    if (survey->scene->bases[i].is_present)
      mj_extent_add(&extent, MJ_OUTLINE(survey->scene->bases[i].quad));
  return mj_extent_is_empty(extent) ? mj_extent_of_table(survey->field) : extent;
}
