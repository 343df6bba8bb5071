//! The window's pixels in memory that the X server shares (MIT-SHM), so that showing a frame copies
//! only what changed, and nothing down a socket.
//!
//! It has a connection of its own, which only draws.

use std::fs::File;

use anyhow::{Result, bail, ensure};
use memmap2::MmapMut;
use msx1_player::{Area, Size};
use nix::sys::memfd::{MFdFlags, memfd_create};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::Event;
use x11rb::protocol::shm::{ConnectionExt as _, PutImageRequest, Seg};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ClipOrdering, ConnectionExt as _, EventMask, Gcontext, ImageFormat,
    Rectangle, Window,
};
use x11rb::rust_connection::RustConnection;

/// The depth at which a pixel is `0x00RRGGBB`.
const DEPTH: u8 = 24;

pub struct SharedPixels {
    server: RustConnection,
    window: Window,
    context: Gcontext,
    segment: Seg,
    memory: MmapMut,
    size: Size,
    /// Whether the server has yet to finish with the last frame.
    is_being_read: bool,
    /// Whether part of the window has been uncovered since then.
    is_exposed: bool,
}

impl SharedPixels {
    pub fn new(window: Window, size: Size) -> Result<Self> {
        let (server, _) = RustConnection::connect(None)?;
        ensure!(server.get_geometry(window)?.reply()?.depth == DEPTH, "not 24-bit colour");
        let version = server.shm_query_version()?.reply()?;
        ensure!((version.major_version, version.minor_version) >= (1, 2), "cannot share a file");

        let (context, segment) = (server.generate_id()?, server.generate_id()?);
        server.create_gc(context, window, &Default::default())?;
        let exposures = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        server.change_window_attributes(window, &exposures)?;
        let memory = share(&server, segment, size)?;
        let (is_being_read, is_exposed) = (false, false);
        Ok(Self { server, window, context, segment, memory, size, is_being_read, is_exposed })
    }

    /// Has `draw` bring the pixels up to date, and shows the areas that it returns.
    pub fn show(
        &mut self,
        size: Size,
        draw: impl FnOnce(&mut [u32], Size) -> Vec<Area>,
    ) -> Result<()> {
        self.take_events()?;
        if size != self.size {
            self.server.shm_detach(self.segment)?;
            (self.memory, self.size) = (share(&self.server, self.segment, size)?, size);
        }
        let mut areas = draw(bytemuck::cast_slice_mut(&mut self.memory), size);
        if std::mem::take(&mut self.is_exposed) {
            areas = vec![Area { columns: 0..size.0, rows: 0..size.1 }];
        }
        if areas.is_empty() { Ok(()) } else { self.put(&areas) }
    }

    /// Waits until the pixels are free to be changed. They seldom are not.
    fn take_events(&mut self) -> Result<()> {
        loop {
            let event = match self.server.poll_for_event()? {
                Some(event) => event,
                None if self.is_being_read => self.server.wait_for_event()?,
                None => return Ok(()),
            };
            match event {
                Event::Expose(_) => self.is_exposed = true,
                Event::ShmCompletion(_) => self.is_being_read = false,
                Event::Error(error) => bail!("the X server reports {:?}", error.error_kind),
                _ => {}
            }
        }
    }

    /// One request, clipped to the areas, so that no frame is seen in part.
    fn put(&mut self, areas: &[Area]) -> Result<()> {
        let rectangle = |Area { columns, rows }: &Area| Rectangle {
            x: columns.start as i16,
            y: rows.start as i16,
            width: columns.len() as u16,
            height: rows.len() as u16,
        };
        let clip: Vec<_> = areas.iter().map(rectangle).collect();
        self.server.set_clip_rectangles(ClipOrdering::UNSORTED, self.context, 0, 0, &clip)?;
        let (width, height) = (self.size.0.try_into()?, self.size.1.try_into()?);
        self.server.send_trait_request_without_reply(PutImageRequest {
            drawable: self.window,
            gc: self.context,
            shmseg: self.segment,
            total_width: width,
            total_height: height,
            src_width: width,
            src_height: height,
            depth: DEPTH,
            format: ImageFormat::Z_PIXMAP.into(),
            send_event: true,
            ..Default::default()
        })?;
        self.is_being_read = true;
        Ok(self.server.flush()?)
    }
}

/// Makes black pixels, which the server knows as `segment`.
fn share(server: &RustConnection, segment: Seg, (width, height): Size) -> Result<MmapMut> {
    let file = File::from(memfd_create("msx1", MFdFlags::MFD_CLOEXEC)?);
    file.set_len((width * height * size_of::<u32>()).try_into()?)?;
    // SAFETY: nobody else may change a mapped file. This one has no name, and goes only to the X
    // server, which attaches it read-only.
    #[expect(unsafe_code, reason = "mapping the file takes over a third less time than writing it")]
    let memory = unsafe { MmapMut::map_mut(&file)? };
    server.shm_attach_fd(segment, file, true)?.check()?;
    Ok(memory)
}
