cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64


@cython.final
cdef class Tally:
    cdef i64 _size, _area, _rack_size

    @cython.locals(is_paired=bint, length=i64, total=i64, squares=i64, iteration=i64, value=i64)
    cpdef sums(self, log, less, i64 move, bint bingos)
    @cython.locals(iteration=i64, cell=i64, step=i64, placed=i64, is_wanted=i64, index=i64)
    cpdef landings(self, log, bytes cells, i64 least_score, bytes wanted)
    cdef i64 _value(self, i64* log, i64 at, bint bingos) noexcept nogil
    @cython.locals(tiles=i64, count=i64)
    cdef i64 _tiles_placed(self, i64* log, i64 at) noexcept nogil
