# The C twin of native.py, which explains each name.

from cpython.pystate cimport PyThreadState
from libc.stdint cimport int64_t

ctypedef int64_t i64

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    #define wordrack_count_bits(bits) ((long long)__popcnt((unsigned int)(bits)))
    #define wordrack_lowest_bit(bits) wordrack_count_bits(((bits) & -(bits)) - 1)
    #else
    #define wordrack_count_bits(bits) ((long long)__builtin_popcount((unsigned int)(bits)))
    #define wordrack_lowest_bit(bits) ((long long)__builtin_ctz((unsigned int)(bits)))
    #endif
    """
    i64 count_bits "wordrack_count_bits" (i64 bits) noexcept nogil
    i64 lowest_bit "wordrack_lowest_bit" (i64 bits) noexcept nogil
    PyThreadState* release_gil "PyEval_SaveThread" () noexcept
    void acquire_gil "PyEval_RestoreThread" (PyThreadState* state) noexcept

    const i64 BLANK "27LL"
    const i64 AS_BLANK "32LL"
    const i64 LETTER_OF "31LL"
    const i64 TILE_BITS "6LL"
    const i64 MOVE_TILES "8LL"
    const i64 SEPARATOR "1LL"
    const i64 LETTERS "((1LL << 27) - 2)"
    const i64 ACCEPTS "(1LL << 28)"
    const i64 POINT "100LL"
    const i64 LOWEST "(-(1LL << 30))"
    const i64 LOW_HALF "((1LL << 32) - 1)"


cdef inline i64 follow(i64* nodes, i64 node, i64 letter) noexcept nogil:
    if not node >> letter & 1:
        return 0
    return nodes[(node >> 32) + count_bits(node & ((1 << letter) - 1))]


cdef inline i64 filter_bits(i64 signature) noexcept nogil:
    return <i64>1 << (signature & 31) | <i64>1 << 31 + (signature >> 5 & 31)


cdef inline i64* view(numbers) except? NULL:
    return <i64*><size_t>numbers.buffer_info()[0]


cdef inline i64* allocate(list owner, i64 count) except? NULL:
    owner.append(__import__("array").array("q", [0]) * count)
    return view(owner[len(owner) - 1])
