//! A cursor over the little-endian data of binarized configs and PBO archives.

pub(crate) struct Cursor<'a> {
    bytes: &'a [u8],
    pub position: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, position }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.position..).unwrap_or_default()
    }

    fn cut_off(&self) -> String {
        format!("it is cut off after {} bytes", self.bytes.len())
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], String> {
        let taken = self.rest().get(..length).ok_or_else(|| self.cut_off())?;
        self.position += length;
        Ok(taken)
    }

    pub fn fixed<const N: usize>(&mut self) -> Result<[u8; N], String> {
        let taken = *self.rest().first_chunk().ok_or_else(|| self.cut_off())?;
        self.position += N;
        Ok(taken)
    }

    pub fn byte(&mut self) -> Result<u8, String> {
        self.fixed().map(u8::from_le_bytes)
    }

    /// A 32-bit size or offset.
    pub fn size(&mut self) -> Result<usize, String> {
        Ok(u32::from_le_bytes(self.fixed()?) as usize)
    }

    /// The bytes before the next zero, which is skipped.
    pub fn terminated(&mut self) -> Result<&'a [u8], String> {
        let length = memchr::memchr(0, self.rest()).ok_or_else(|| self.cut_off())?;
        Ok(&self.take(length + 1)?[..length])
    }

    pub fn text(&mut self) -> Result<String, String> {
        Ok(String::from_utf8_lossy(self.terminated()?).into_owned())
    }
}
