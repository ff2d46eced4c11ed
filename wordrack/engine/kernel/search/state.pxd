cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.movegen.lines cimport Lines
from wordrack.engine.kernel.movegen.subracks cimport Subracks
from wordrack.engine.kernel.native cimport i64


@cython.final
cdef class Bag:
    cdef list _memory
    cdef i64* counts
    cdef i64 size

    cpdef fill(self, bytes tiles)
    cdef void add(self, i64 tile) noexcept nogil
    cdef void remove(self, i64 tile) noexcept nogil
    cpdef i64 take(self, i64 seed, i64 serial, i64 index) noexcept nogil
    cdef i64 _hash32(self, i64 number) noexcept nogil


@cython.final
cdef class Hand:
    cdef Subracks racks
    cdef readonly i64 score
    cdef list _memory
    cdef i64 _marked_score
    cdef i64* _marked_counts

    @cython.locals(face=i64)
    cpdef i64 face(self) noexcept nogil
    @cython.locals(size=i64)
    cpdef i64 size(self) noexcept nogil
    cdef void mark(self) noexcept nogil
    cdef void restore(self) noexcept nogil


@cython.final
cdef class State:
    cdef readonly Hand first, second
    cdef readonly Lines board
    cdef Bag bag
    cdef list _memory
    cdef readonly bint home_ending, counts_leftovers, is_over
    cdef readonly i64 turn, scoreless
    cdef public i64 seed, serial
    cdef i64 rack_size, bingo_bonus, scoreless_limit, _exchange_minimum, _lead_before_leftovers
    cdef i64 _covered_count, _marked_bag_size, _marked_turn, _marked_scoreless, _marked_serial
    cdef i64 _last_turns, _marked_last_turns
    cdef i64* _covered
    cdef i64* _marked_bag

    cpdef void mark(self) noexcept nogil
    cpdef void restore(self) noexcept nogil
    cdef i64 most_exchanged(self) noexcept nogil
    cdef bint is_last_scoreless(self) noexcept nogil
    cpdef i64 result(self) noexcept nogil
    cpdef void draw(self, Hand hand) noexcept nogil
    cpdef void play(self, i64 score, i64 place, i64 tiles) noexcept nogil
    @cython.locals(count=i64)
    cdef void _move(self, Hand mover, Hand other, i64 score, i64 place, i64 tiles) noexcept nogil
    cdef inline i64 _tile(self, i64 tiles, i64 position) noexcept nogil
    cdef void _lay(self, i64 square, i64 tiles, i64 count) noexcept nogil
    cdef void _end_game(self, Hand mover, Hand other) noexcept nogil
