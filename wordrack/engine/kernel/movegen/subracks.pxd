cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.movegen.lines cimport Lines


@cython.final
cdef class Subracks:
    cdef Lines board
    cdef list _memory
    cdef i64 _letters, full, key
    cdef i64* _values
    cdef i64* _tile_keys
    cdef i64* counts
    cdef i64* _tabulated
    cdef i64* step
    cdef i64* size
    cdef i64* last
    cdef i64* held
    cdef i64* playable
    cdef i64* face
    cdef i64* signature
    cdef i64* leave_value

    cpdef load(self, bytes tiles)
    @cython.locals(changes=i64)
    cpdef void update(self) noexcept nogil
    cdef void tabulate(self) noexcept nogil
    cdef i64 first(self, i64 count) noexcept nogil
    cdef i64 packed(self, i64 rack) noexcept nogil
    @cython.locals(rack=i64)
    cpdef i64 value_of(self, bytes tiles) except? -1
