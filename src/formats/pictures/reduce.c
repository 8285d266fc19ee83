/* Brings a picture to a palette. The colours that the palette lacks start as one cluster, and the cluster
 * that strays most from its mean is cut in two, again and again, until there is one for each free entry. */
#include "vrstudio/formats/picture.h"

#include <limits.h>
#include <string.h>

enum { CHANNELS = 3 };

typedef struct {
    uint8_t channels[CHANNELS];
    int32_t pixels;
} Tally;

typedef ARRAY(Tally) Tallies;

typedef struct {
    Tally *tallies;
    int count;
    uint8_t mean[CHANNELS];
    int widest;     /* the channel that strays most */
    int64_t spread; /* its sum of squared distances from the mean; 0 for one colour */
} Cluster;

static Rgb rgb_of(const uint8_t channels[CHANNELS])
{
    return (Rgb){ channels[0], channels[1], channels[2] };
}

static int compare_colors(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Rgb));
}

/* Returns each colour of the picture once. */
static Tallies count_colors(const Picture *picture)
{
    size_t count = (size_t)picture->width * (size_t)picture->height;
    Rgb *sorted = memory_copy(picture->pixels, count * sizeof(Rgb));
    qsort(sorted, count, sizeof(Rgb), compare_colors);
    Tallies tallies = { 0 };
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || compare_colors(&sorted[i], &sorted[i - 1]) != 0)
            ARRAY_PUSH(&tallies, (Tally){ { sorted[i].red, sorted[i].green, sorted[i].blue }, 0 });
        tallies.items[tallies.count - 1].pixels++;
    }
    free(sorted);
    return tallies;
}

/* Returns the entry of that use which looks most like the colour, or -1 if there is none. */
static int nearest(const Rgb *palette, const EntryUse *uses, EntryUse use, Rgb color)
{
    int best = -1;
    int least = INT_MAX;
    for (int entry = 0; entry < PALETTE_SIZE && least > 0; entry++) {
        int distance = uses[entry] == use ? rgb_difference(palette[entry], color) : INT_MAX;
        if (distance < least) {
            least = distance;
            best = entry;
        }
    }
    return best;
}

/* Returns the entry of that use which has exactly the colour, or -1. */
static int exact(const Rgb *palette, const EntryUse *uses, EntryUse use, Rgb color)
{
    int entry = nearest(palette, uses, use, color);
    return entry >= 0 && rgb_difference(palette[entry], color) == 0 ? entry : -1;
}

static Cluster cluster_of(Tally *tallies, int count)
{
    Cluster cluster = { .tallies = tallies, .count = count };
    for (int channel = 0; channel < CHANNELS; channel++) {
        int64_t sum = 0, pixels = 0, spread = 0;
        for (const Tally *tally = tallies; tally < tallies + count; tally++) {
            sum += (int64_t)tally->pixels * tally->channels[channel];
            pixels += tally->pixels;
        }
        cluster.mean[channel] = (uint8_t)(pixels ? round_div(sum, pixels) : 0);
        for (const Tally *tally = tallies; tally < tallies + count; tally++) {
            int64_t distance = tally->channels[channel] - cluster.mean[channel];
            spread += tally->pixels * distance * distance;
        }
        if (spread > cluster.spread) {
            cluster.spread = spread;
            cluster.widest = channel;
        }
    }
    return cluster;
}

/* Moves the tallies whose channel is under the limit to the front, and returns how many they are. */
static int partition(const Cluster *cluster, int limit)
{
    int under = 0;
    for (int i = 0; i < cluster->count; i++)
        if (cluster->tallies[i].channels[cluster->widest] < limit)
            memory_swap(&cluster->tallies[i], &cluster->tallies[under++], sizeof(Tally));
    return under;
}

/* Leaves the darker part in the cluster and returns the lighter. */
static Cluster cut(Cluster *cluster)
{
    Cluster whole = *cluster;
    int darker = partition(&whole, whole.mean[whole.widest]);
    if (darker == 0) /* the mean was rounded down to the darkest */
        darker = partition(&whole, whole.mean[whole.widest] + 1);
    *cluster = cluster_of(whole.tallies, darker);
    return cluster_of(whole.tallies + darker, whole.count - darker);
}

/* Makes up to `most` clusters of the colours, and returns how many. */
static int find_clusters(Tallies *tallies, Cluster *clusters, int most)
{
    if (tallies->count == 0 || most == 0)
        return 0;
    clusters[0] = cluster_of(tallies->items, tallies->count);
    for (int count = 1; count < most; count++) {
        Cluster *worst = clusters;
        for (int i = 1; i < count; i++)
            if (clusters[i].spread > worst->spread)
                worst = &clusters[i];
        if (worst->spread == 0)
            return count;
        clusters[count] = cut(worst);
    }
    return most;
}

static void drop_shared_colors(Tallies *tallies, const Rgb *palette, const EntryUse *uses)
{
    int kept = 0;
    for (int i = 0; i < tallies->count; i++)
        if (exact(palette, uses, ENTRY_SHARED, rgb_of(tallies->items[i].channels)) < 0)
            tallies->items[kept++] = tallies->items[i];
    tallies->count = kept;
}

/* Each colour takes a free entry, which becomes shared. Those that are there already go first, so that no
 * other can take their place. */
static void take_entries(const Cluster *clusters, int count, Rgb *palette, EntryUse *uses)
{
    int entries[PALETTE_SIZE];
    for (int i = 0; i < count; i++) {
        entries[i] = exact(palette, uses, ENTRY_FREE, rgb_of(clusters[i].mean));
        if (entries[i] >= 0)
            uses[entries[i]] = ENTRY_SHARED;
    }
    for (int i = 0; i < count; i++) {
        if (entries[i] >= 0)
            continue;
        int entry = nearest(palette, uses, ENTRY_FREE, rgb_of(clusters[i].mean));
        palette[entry] = rgb_of(clusters[i].mean);
        uses[entry] = ENTRY_SHARED;
    }
}

Bytes picture_reduce(const Picture *picture, const EntryUse uses[PALETTE_SIZE], Rgb palette[PALETTE_SIZE])
{
    EntryUse taken[PALETTE_SIZE];
    int free_entries = 0;
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        taken[entry] = uses[entry];
        free_entries += uses[entry] == ENTRY_FREE;
    }

    Tallies tallies = count_colors(picture);
    drop_shared_colors(&tallies, palette, uses);
    Cluster clusters[PALETTE_SIZE];
    take_entries(clusters, find_clusters(&tallies, clusters, free_entries), palette, taken);
    ARRAY_FREE(&tallies);

    Bytes entries = { 0 };
    ARRAY_RESIZE(&entries, picture->width * picture->height);
    for (int i = 0; i < entries.count; i++)
        entries.items[i] = (uint8_t)nearest(palette, taken, ENTRY_SHARED, picture->pixels[i]);
    return entries;
}
