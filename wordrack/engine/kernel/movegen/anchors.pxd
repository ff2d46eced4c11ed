cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.movegen.lines cimport Lines


@cython.final
cdef class Anchors:
    cdef Lines _board
    cdef list _memory
    cdef i64 count
    cdef i64* square
    cdef i64* node
    cdef i64* gap
    cdef i64* leftmost

    @cython.locals(leftmost=i64)
    cdef void find(self, i64 lines) noexcept nogil
    @cython.locals(is_tile=bint)
    cdef inline void _add(self, i64 square, i64 leftmost) noexcept nogil
