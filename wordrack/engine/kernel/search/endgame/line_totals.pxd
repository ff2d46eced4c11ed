cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.movegen.lines cimport Lines
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.search.endgame cimport layout
from wordrack.engine.kernel.search.endgame.board cimport HashedBoard
from wordrack.engine.kernel.search.endgame.buffer cimport Buffer
from wordrack.engine.kernel.search.endgame.racks cimport Racks


@cython.final
cdef class LineTotals:
    cdef HashedBoard _board
    cdef Racks _racks
    cdef Lines _lines
    cdef Buffer _short, _long
    cdef list _memory
    cdef i64 _most_numbers, work, _rack, _size, _length, _slot_mask, _record, _first
    cdef i64* numbers
    cdef i64* subrack
    cdef i64* _tile
    cdef i64* _new
    cdef i64* _square
    cdef i64* _total

    cdef void select(self, i64 rack) noexcept nogil
    cdef i64 find(self, i64 line) noexcept nogil
    cdef inline void _use(self, Buffer cache, i64 length, i64 most_numbers) noexcept nogil
    cdef inline i64 _key(self, i64 line) noexcept nogil
    cdef void _fill(self, i64 record, i64 line) noexcept nogil
    @cython.locals(crossed=bint)
    cdef inline bint _may_end_group(self, i64 square) noexcept nogil
    cdef inline i64 _end_of_run(self, i64 square) noexcept nogil
    @cython.locals(may_be_corner=bint, options=i64)
    cdef void _grow(self, i64 square, i64 node, i64 part, i64 misfits) noexcept nogil
    @cython.locals(
        is_through=bint, is_attached=bint, is_group=bint, is_pair=bint, crossing=i64, corner=i64
    )
    cdef void _add_word(self, i64 part, i64 misfits) noexcept nogil
    cdef inline void _add_pair(self, i64 place, i64 total, bint is_attached) noexcept nogil
    cdef inline i64 _cross_score(self, i64 index) noexcept nogil
    cdef i64 _best_order(self, i64 count) noexcept nogil
    @cython.locals(face=i64, best=i64)
    cdef inline i64 _best_last_turn(self, i64 laid) noexcept nogil
    cdef inline void _lay(self, i64 tiles, bint is_laid) noexcept nogil
    @cython.locals(multiplier=i64)
    cdef inline i64 _word_score(self, i64 face, i64 turn) noexcept nogil
