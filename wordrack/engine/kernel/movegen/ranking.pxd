cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64


@cython.final
cdef class Ranking:
    cdef list _memory
    cdef i64* _keys
    cdef i64* _places
    cdef i64* _tiles
    cdef i64 limit, capacity, offered, threshold
    cdef readonly i64 count

    cdef reserve(self, i64 capacity)
    cdef void reset(self, i64 limit) noexcept nogil
    cdef void offer(self, i64 equity, i64 score, i64 place, i64 tiles) noexcept nogil
    cdef bint would_keep(self, i64 equity, i64 score, i64 place, i64 tiles) noexcept nogil
    cdef void sort(self) noexcept nogil
    cpdef i64 score(self, i64 index) noexcept nogil
    cpdef i64 equity(self, i64 index) noexcept nogil
    cpdef i64 place(self, i64 index) noexcept nogil
    cpdef i64 packed(self, i64 index) noexcept nogil
    cdef i64 tile(self, i64 index, i64 position) noexcept nogil
    cpdef list tiles(self, i64 index)
    cdef inline void _write(
        self, i64 slot, i64 equity, i64 score, i64 place, i64 tiles
    ) noexcept nogil
    @cython.locals(later=i64)
    cdef inline bint _worse(self, i64 index, i64 other) noexcept nogil
    cdef inline void _copy(self, i64 source, i64 target) noexcept nogil
    cdef void _heapify(self) noexcept nogil
    cdef void _sink(self, i64 index, i64 end) noexcept nogil
