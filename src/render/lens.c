#include "vrstudio/render/viewpoint.h"

/* Returns a length in subpixels, of any size, as a focal length. */
static int32_t focal(int64_t numerator, int64_t denominator)
{
    return clamp32(round_div(numerator, denominator > 0 ? denominator : 1), 1, INT32_MAX);
}

static Lens centred(int32_t width, int32_t height, int32_t focal_x, int32_t focal_y)
{
    return (Lens){ width, height, focal_x, focal_y, width * SUBPIXELS / 2, height * SUBPIXELS / 2, false };
}

Lens lens_natural(int32_t width, int32_t height, int32_t degrees, int32_t pixel_height)
{
    Angle half = angle_from_degrees(degrees) / 2;
    int32_t across = focal((int64_t)width * SUBPIXELS / 2 * angle_cos(half), angle_sin(half));
    return centred(width, height, across, focal((int64_t)across * SQUARE_PIXELS, pixel_height));
}

/* Straight ahead is the middle of the pixel to the left of and below the window's centre. */
Lens lens_1991(int32_t width, int32_t height, Vec3 scales)
{
    Lens lens = centred(width, height, focal((int64_t)(width / 2 - 1) * scales.x * SUBPIXELS, scales.z),
                        focal((int64_t)(height / 2 - 1) * scales.y * SUBPIXELS, scales.z));
    lens.centre_x -= SUBPIXELS / 2;
    lens.centre_y += SUBPIXELS / 2;
    return lens;
}

Vec3 lens_dos_scales(int32_t width, int32_t height)
{
    return vec3(74 * (height - 1) / 256, 55 * (width - 1) / 256, 24);
}

Lens lens_parallel(int32_t width, int32_t height, int32_t units_across)
{
    int32_t both = focal((int64_t)width * SUBPIXELS * (PARALLEL_DEPTH / FINE), units_across);
    Lens lens = centred(width, height, both, both);
    lens.parallel = true;
    return lens;
}

Lens lens_resized(Lens lens, int32_t width, int32_t height)
{
    lens.focal_x = focal((int64_t)lens.focal_x * width, lens.width);
    lens.focal_y = focal((int64_t)lens.focal_y * height, lens.height);
    lens.centre_x = focal((int64_t)lens.centre_x * width, lens.width);
    lens.centre_y = focal((int64_t)lens.centre_y * height, lens.height);
    lens.width = width;
    lens.height = height;
    return lens;
}
