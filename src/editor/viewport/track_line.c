#include "track_line.h"

#include "vrstudio/game/route.h"

enum { ARROW_AT = 3 * GRID, ARROW_LENGTH = GRID };

static void paint_arrow(Viewport *viewport, const Route *route, LineColors colors)
{
    Real at = route_length(route) / 2 < real_from(ARROW_AT) ? route_length(route) / 2 : real_from(ARROW_AT);
    Real3 tip = route_place(route, at);
    Vec3 back = real3_round(
        real3_resized(real3_sub(route_place(route, at - REAL_ONE), tip), real_from(ARROW_LENGTH)));
    for (int side = -1; side <= 1; side += 2) {
        Vec3 barb = vec3(back.x + side * (back.z + back.y) / 2, back.y, back.z - side * back.x / 2);
        view_line(viewport, real3_round(tip), vec3_add(real3_round(tip), barb), colors);
    }
}

void view_track(Viewport *viewport, const Track *track, LineColors colors)
{
    Route route = route_new(track);
    const Milestone *milestones = route.milestones.items;
    for (int i = 1; i < route.milestones.count; i++)
        view_line(viewport, real3_round(milestones[i - 1].place), real3_round(milestones[i].place), colors);
    Vec3 start = track_point(track, 0);
    view_line(viewport, start, vec3_add(start, vec3(0, ARROW_LENGTH, 0)), colors);
    paint_arrow(viewport, &route, colors);
    ARRAY_FREE(&route.milestones);
}
