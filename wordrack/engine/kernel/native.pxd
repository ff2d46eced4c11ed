# The C twin of native.py, which explains each name.

from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from cpython.pystate cimport PyThreadState
from libc.stdint cimport INT64_MAX, int64_t, uint64_t

ctypedef int64_t i64

cdef extern from *:
    """
    /* Some x86-64 processors, and many virtual ones, lack the POPCNT instruction. So it is
       used only after a check at run time, and otherwise the bits are added up in parallel. */
    #if defined(_MSC_VER) && defined(_M_X64)
    #include <intrin.h>
    #include <isa_availability.h>
    extern int __isa_available;
    #endif

    static CYTHON_INLINE long long wordrack_count_bits(unsigned long long bits) {
    #if defined(_MSC_VER) && defined(_M_X64)
        if (__isa_available >= __ISA_AVAILABLE_SSE42) return __popcnt64(bits);
    #elif defined(__GNUC__) && defined(__x86_64__) && !defined(__APPLE__)
        if (__builtin_expect(__builtin_cpu_supports("popcnt") != 0, 1)) {
            /* Volatile, so that the compiler cannot move it ahead of the check. */
            __asm__ volatile("popcnt %0, %0" : "+r"(bits) : : "cc");
            return bits;
        }
    #elif defined(__GNUC__)
        return __builtin_popcountll(bits);
    #endif
        bits -= bits >> 1 & 0x5555555555555555ULL;
        bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL);
        return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56;
    }

    #ifdef _MSC_VER
    #define wordrack_lowest_bit(bits) wordrack_count_bits(((bits) & -(bits)) - 1)
    #define wordrack_prefetch(numbers, index) ((void)0)
    #else
    #define wordrack_lowest_bit(bits) ((long long)__builtin_ctzll((unsigned long long)(bits)))
    #define wordrack_prefetch(numbers, index) __builtin_prefetch((numbers) + (index))
    #endif
    """
    i64 count_bits "wordrack_count_bits" (i64 bits) noexcept nogil
    i64 lowest_bit "wordrack_lowest_bit" (i64 bits) noexcept nogil
    void prefetch "wordrack_prefetch" (i64* numbers, i64 index) noexcept nogil
    PyThreadState* release_gil "PyEval_SaveThread" () noexcept nogil
    void acquire_gil "PyEval_RestoreThread" (PyThreadState* state) noexcept nogil

    const i64 BLANK "41LL"
    const i64 AS_BLANK "64LL"
    const i64 LETTER_BITS "6LL"
    const i64 LETTER_MASK "63LL"
    const i64 TILE_ROW "64LL"
    const i64 TILE_BITS "7LL"
    const i64 TILE_MASK "127LL"
    const i64 MOVE_TILES "8LL"
    const i64 SEPARATOR_ARC "0LL"
    const i64 SEPARATOR "1LL"
    const i64 ACCEPTS "INT64_MIN"
    const i64 ROW_PROBES "8LL"
    const i64 PACKED_LETTERS "9LL"
    const i64 FINGERPRINT_AT "47LL"
    const i64 FINGERPRINT_MASK "511LL"
    const i64 KEPT_CHECKS "4096LL"
    const i64 KEPT_LINES "1024LL"
    const i64 MOST_PRUNED_MOVES "1000LL"
    const i64 MOST_PRUNED_BLANKS "4LL"
    const i64 MOST_SUBRACKS "72LL"
    const i64 THROUGH_NONE "1LL"
    const i64 THROUGH_SEVERAL "0x4000000000000000LL"
    const i64 BUCKETS "128LL"
    const i64 BUCKET_BITS "8LL"
    const i64 BATCH "32LL"
    const i64 SCORE_BITS "28LL"
    const i64 POINT "100LL"
    const i64 LOWEST "(-0x40000000LL)"
    const i64 HALF_BITS "32LL"
    const i64 LOW_HALF "0xffffffffLL"
    const i64 NOT_OUT_PENALTY "10LL"
    const i64 SHORT_RACK "4LL"
    const i64 RECORD "4LL"
    const i64 CANDIDATE_SCORE "0LL"
    const i64 CANDIDATE_PLACE "1LL"
    const i64 CANDIDATE_TILES "2LL"
    const i64 CANDIDATE_LEAVE "3LL"
    const i64 SAMPLE_LEAD "0LL"
    const i64 SAMPLE_BAG "1LL"
    const i64 SAMPLE_SEAT "2LL"
    const i64 SAMPLE_RESULT "3LL"
    const i64 LOG_RECORD "6LL"
    const i64 LOG_REPLY "0LL"
    const i64 LOG_NEXT "3LL"
    const i64 LOG_SCORE "0LL"
    const i64 LOG_PLACE "1LL"
    const i64 LOG_TILES "2LL"


cdef inline i64 bit(i64 number) noexcept nogil:
    return <i64>1 << number


cdef inline i64 follow(i64* nodes, i64 shift, i64 node, i64 letter) noexcept nogil:
    if not node >> letter & 1:
        return 0
    return nodes[((node & ~ACCEPTS) >> shift) + count_bits(node & (bit(letter) - 1))]


cdef inline i64 hash_slot(i64 signature, i64 slots) noexcept nogil:
    return (signature & LOW_HALF) * slots >> HALF_BITS


cdef inline i64 _rotate(uint64_t bits, i64 places) noexcept nogil:
    return <i64>(bits >> (<unsigned int>places & 63) | bits << (-<unsigned int>places & 63))


cdef inline i64 bloom_bits(i64 signature, i64 letter) noexcept nogil:
    return (
        _rotate(bit(letter), -(signature >> 32))
        | _rotate(bit(letter), -(signature >> 38))
        | _rotate(bit(letter), -(signature >> 44))
    )


cdef inline i64 bloom_letters(i64 signature, i64 bits, i64 letters) noexcept nogil:
    letters &= _rotate(bits, signature >> 32) & _rotate(bits, signature >> 38)
    return letters & _rotate(bits, signature >> 44)


cdef inline i64 hash63(i64 number) noexcept nogil:
    number = <i64>(<uint64_t>(number ^ number >> 31) * 0x3C79AC492BA7B653ULL & INT64_MAX)
    number = <i64>(<uint64_t>(number ^ number >> 33) * 0x1C69B3F74AC4AE35ULL & INT64_MAX)
    return number ^ number >> 27


cdef inline i64* view(numbers) except? NULL:
    return <i64*>PyMemoryView_GET_BUFFER(memoryview(numbers)).buf


cdef inline i64* allocate(list owner, i64 count) except? NULL:
    owner.append(__import__("array").array("q", [0]) * count)
    return view(owner[len(owner) - 1])
