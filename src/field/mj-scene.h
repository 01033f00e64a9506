/* The bases on a field at one moment. A scene is a scratch copy: it is made from a battle's state,
 * and may be changed freely to see what would happen. */
#pragma once

#include "field/mj-field.h"

typedef struct {
  guint index; /* in its scene */
  int side;    /* 0 or 1 */
  int width, depth;
  gboolean is_round;   /* it is drawn so, and measured as its square */
  gboolean has_place;  /* it has stood somewhere, though it may have been lost since */
  gboolean is_present; /* it takes room on the table now */
  MjPlace place;
  MjQuad quad;
  gboolean is_assumed; /* nobody said that it is here; it follows from the orders */
  gboolean is_guessed; /* what is more, it was brought up by a fight, with no move logged */
  gboolean has_moved;  /* by its own move, in this bound */
  MjPlace from;        /* where it began that move, or else its place */
  gboolean is_changed; /* since the scene was made */
} MjBase;

typedef struct MjSquares MjSquares;

typedef struct {
  const MjField *field;
  MjBase *bases;
  guint n_bases;
  MjSquares *squares; /* see mj_scene_near() */
} MjScene;

/* With so many bases, none of them present. The field must outlast it. */
MjScene *mj_scene_new(const MjField *field, guint n_bases);
void mj_scene_free(MjScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjScene, mj_scene_free)

/* Sets a base down, under no rule. */
void mj_scene_put(MjScene *scene, MjBase *base, MjPlace place);
/* The same as a move of its own, which remembers where it began. */
void mj_scene_move(MjScene *scene, MjBase *base, MjPlace place, gboolean is_assumed);

/* MjBase, in the scene's order: those present that may be within reach of the shape. It costs by
 * how many those are, and not by the size of the armies. */
GPtrArray *mj_scene_near(MjScene *scene, const MjQuad *quad, double reach);

/* A base that another would overlap in this place, or NULL. */
MjBase *mj_scene_base_in_way(MjScene *scene, const MjBase *base, MjPlace place);
/* Whether it would be on the table, clear of other bases and of the closed ground. */
gboolean mj_scene_has_room(MjScene *scene, const MjBase *base, MjPlace place, MjGrounds closed);

/* Between their nearest points. */
double mj_bases_apart(const MjBase *a, const MjBase *b);
MjQuad mj_base_quad_at(const MjBase *base, MjPlace place);
/* Its place once it has turned about its own centre. */
MjPlace mj_base_pivoted(const MjBase *base, int facing);
