cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.movegen.lines cimport Lines
from wordrack.engine.kernel.movegen.ranking cimport Ranking
from wordrack.engine.kernel.movegen.subracks cimport Subracks
from wordrack.engine.kernel.native cimport i64


@cython.final
cdef class LineTable:
    cdef Lines _board
    cdef Subracks _racks
    cdef Ranking _ranking
    cdef list _memory
    cdef i64* _keys
    cdef i64* _equities
    cdef i64* _scores
    cdef i64* _places
    cdef i64* _tiles

    @cython.locals(unknown=i64)
    cdef i64 recall(self) noexcept nogil
    @cython.locals(promising=i64)
    cdef i64 promising(self, i64 lines) noexcept nogil
    cdef void store(self, i64 lines) noexcept nogil
    cdef inline i64 _key(self, i64 line) noexcept nogil
    cdef inline i64 _entry(self, i64 line) noexcept nogil
    @cython.locals(is_play=bint)
    cdef inline bint _lies_in(self, i64 place, i64 line) noexcept nogil
