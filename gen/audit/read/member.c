#include "audit/read/member.h"

#include "base/list.h"

#include <errno.h>
#include <unistd.h>
#include <zlib.h>

enum { CHUNK = 64 << 10, SHORTEST_INTERVAL = 4 * CHUNK, MOST_CHECKPOINTS = 512 };
// A real file is inflated about twice. One whose tables send the reader to and fro is refused.
enum { MOST_PASSES = 8 };

static const char damaged[] = "its compressed data is damaged";

struct MemberReader {
    StoredFile stored;
    z_stream stream;        // its total_in and total_out are where the reader stands
    z_stream **checkpoints; // at each multiple of the interval
    uint64_t interval;
    uint64_t summed; // how much the checksum covers so far
    uLong checksum;
    uint64_t inflated;
    unsigned char *input, *discarded; // a chunk each
};

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

MemberReader *open_member(StoredFile stored) {
    uint64_t interval =
        SHORTEST_INTERVAL * (stored.size / SHORTEST_INTERVAL / MOST_CHECKPOINTS + 1);
    MemberReader *member = NEW(MemberReader, stored, .interval = interval);
    member->input = reallocate(NULL, CHUNK);
    member->discarded = reallocate(NULL, CHUNK);
    if (stored.is_deflated)
        inflateInit2(&member->stream, -MAX_WBITS); // if this fails, so does inflate()
    return member;
}

static const char *read_packed(const MemberReader *member, uint64_t offset, unsigned char *buffer,
                               size_t length) {
    ssize_t count =
        pread(member->stored.file, buffer, length, (off_t)(member->stored.start + offset));
    if (count < 0)
        return strerror(errno);
    return (size_t)count == length ? NULL : "it is cut short";
}

static void add_to_checksum(MemberReader *member, uint64_t offset, const unsigned char *bytes,
                            size_t length) {
    if (member->stored.has_checksum && offset <= member->summed &&
        member->summed < offset + length) {
        size_t known = member->summed - offset;
        member->checksum = crc32(member->checksum, bytes + known, (uInt)(length - known));
        member->summed = offset + length;
    }
}

static const char *save_checkpoint(MemberReader *member) {
    if (member->stream.total_out != arrlenu(member->checkpoints) * member->interval)
        return NULL;
    arrput(member->checkpoints, allocate(sizeof(z_stream)));
    return inflateCopy(arrlast(member->checkpoints), &member->stream) ? "memory ran out" : NULL;
}

// Inflates the next bytes, which end at the next checkpoint or before it.
static const char *inflate_next(MemberReader *member, unsigned char *buffer, size_t length) {
    z_stream *stream = &member->stream;
    uint64_t offset = stream->total_out;
    const char *problem = save_checkpoint(member);
    member->inflated += length;
    if (member->inflated / MOST_PASSES > member->stored.size)
        return "its parts are scattered as in no real binary";
    stream->next_out = buffer;
    stream->avail_out = (uInt)length;
    while (!problem && stream->avail_out) {
        if (!stream->avail_in) {
            stream->next_in = member->input;
            stream->avail_in = (uInt)least(CHUNK, member->stored.packed_size - stream->total_in);
            problem = read_packed(member, stream->total_in, member->input, stream->avail_in);
        }
        int status = problem ? Z_OK : inflate(stream, Z_NO_FLUSH);
        if (status != Z_OK && (status != Z_STREAM_END || stream->avail_out))
            problem = damaged;
    }
    if (!problem)
        add_to_checksum(member, offset, buffer, length);
    return problem;
}

// Goes to the last checkpoint that is not after the offset, unless the reader is nearer already.
static const char *approach(MemberReader *member, uint64_t offset) {
    z_stream *stream = &member->stream;
    if (!member->checkpoints)
        return NULL;
    z_stream *nearest =
        member->checkpoints[least(offset / member->interval, arrlenu(member->checkpoints) - 1)];
    if (nearest->total_out <= stream->total_out && stream->total_out <= offset)
        return NULL;
    inflateEnd(stream);
    int status = inflateCopy(stream, nearest);
    stream->avail_in = 0;
    return status ? "memory ran out" : NULL;
}

static const char *read_deflated(MemberReader *member, uint64_t offset, unsigned char *buffer,
                                 size_t length) {
    const char *problem = approach(member, offset);
    for (uint64_t at; !problem && (at = member->stream.total_out) < offset + length;) {
        uint64_t step = CHUNK - at % CHUNK;
        problem = at < offset ? inflate_next(member, member->discarded, least(step, offset - at))
                              : inflate_next(member, buffer + (at - offset),
                                             least(step, offset + length - at));
    }
    return problem;
}

static const char *read_member(void *context, uint64_t offset, unsigned char *buffer,
                               size_t length) {
    MemberReader *member = context;
    if (member->stored.is_deflated)
        return read_deflated(member, offset, buffer, length);
    const char *problem = read_packed(member, offset, buffer, length);
    if (!problem)
        add_to_checksum(member, offset, buffer, length);
    return problem;
}

ImageSource member_source(MemberReader *member) {
    return (ImageSource){member->stored.size, read_member, member};
}

const char *verify_member(MemberReader *member) {
    const char *problem = NULL;
    if (!member->stored.has_checksum)
        return NULL;
    while (!problem && member->summed < member->stored.size)
        problem = read_member(member, member->summed, member->discarded,
                              least(CHUNK, member->stored.size - member->summed));
    return problem || member->checksum == member->stored.checksum ? problem
                                                                  : "its checksum is wrong";
}

void close_member(MemberReader *member) {
    EACH (z_stream *, checkpoint, member->checkpoints) {
        inflateEnd(checkpoint);
        deallocate(checkpoint);
    }
    inflateEnd(&member->stream);
    arrfree(member->checkpoints);
    deallocate(member->input);
    deallocate(member->discarded);
    deallocate(member);
}
