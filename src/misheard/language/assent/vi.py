"""Vietnamese."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="không cần sửa gì, "
    "đúng thế, đúng đó, đúng đấy, đúng hết, phải rồi, chuẩn, chuẩn rồi, chuẩn luôn, được rồi, ổn rồi, xác nhận, "
    "chính là, chính nó, y chang, y vậy, khớp, không sai số nào, không có gì sai, không thiếu số nào, "
    "không có gì thay đổi, đúng số, đúng là, đúng luôn, đúng y, đúng cả, đúng quá, đúng ạ, đúng nha, "
    "đúng nhé, phải đó, phải đấy, phải ạ, dạ phải, dạ đúng, số đó đó, là nó, nó đó, nó đấy, y như vậy, y hệt, "
    "y nguyên, chuẩn xác, chuẩn không cần chỉnh, chuẩn đét, trúng, trúng rồi, trúng phóc, hoàn hảo, tuyệt, tuyệt vời, "
    "tốt rồi, tốt lắm, tốt quá, ok rồi, oke rồi, ổn cả, ổn hết, được đó, được đấy, vậy được, thế được, "
    "trăm phần trăm, nhất trí, đủ rồi, đầy đủ, không sai gì, không sai đâu, "
    "giữ nguyên, cứ thế, cứ vậy, để vậy, dùng số đó, lấy số đó, dùng số này, tiếp đi, tiếp tục, chốt, "
    "số của tôi, số của em, số của anh, số của chị, số của mình, tiếp tục đi, đúng như, đúng rồi đó",
    soft="ổn, tốt, ừa, ờ, okê, okie, vầng, rồi đó",
    guesses="chắc vậy, chắc thế, chắc đúng, nghĩ vậy, nghĩ là",
    faults="sai, nhầm, lộn, thiếu, thừa, dư, ngược, đảo, sót, gần đúng, suýt, chưa đúng, chưa chính xác, sửa, cũ, "
    "khác, trật, lệch, lẫn, bỏ qua, đùa, giỡn, mất, hỏng, hư, bị khóa, hết hạn, trước đây, hồi trước, ngày xưa, chết, "
    "ối, ủa",
    fillers="là, rồi, ạ, của, tôi, mình, tui, em, anh, chị, cô, chú, bác, con, cháu, hết, cả, hoàn toàn, rất, quá, "
    "luôn, nhé, nha, nhá, nghen, vậy, thế, thì, và, ghi, đọc, nghe đúng, đã, ơi, cái, cho, với, vào, qua, theo, ở, "
    "cứ, vẫn, đang, đều, cũng, thật, lắm, nhiều, hẳn, ha, hen, nhen, nè, đây, ôi, à, lần này, bây giờ, cuối cùng, "
    "ngay, tất cả, toàn bộ, ông, bà, tớ, nhập, lưu, chép, ghi lại, hiện tại, cá nhân, chính, riêng, gọi, gọi cho, "
    "liên lạc, liên hệ, đang dùng, đang xài, vừa, để gọi, cũng được",
    pointers="đó, đấy, này, ấy, nó",
    speakers="với lại, nhân tiện, tiện thể, tiện đây, ngoài ra, tôi muốn, em muốn, anh muốn, chị muốn, mình muốn, "
    "tôi cần, cho tôi, cho anh, cho chị",
    listeners="bạn, bên em, bên mình, bên bạn",
    values="số, thông tin, di động, số di động, số điện thoại, số máy, máy bàn",
    errands="lịch hẹn, cuộc hẹn, lịch khám, đặt bàn, đặt phòng, đặt chỗ",
    courtesies="không sai, không cần sửa, không có sai, không cần đổi, không thay đổi, "
    "cảm ơn, cám ơn, cảm ơn nhiều, làm ơn, không sao, không vấn đề gì, chào, cảm ơn em, cảm ơn bạn, "
    "cảm ơn nhé, xin cảm ơn, giúp, giùm, dùm, hộ, vui lòng, phiền, không có gì, không có vấn đề gì, vậy thôi, "
    "thế thôi, hết rồi, tạm biệt",
    apologies="xin lỗi, ấy chết",
    parts="chữ số, con số, chữ cái, phần, nửa, giữa, còn lại, đầu, cuối, đuôi, mã vùng, năm sinh, tháng, tới đó, "
    "đến đó",
    doubts="nếu, chắc, chắc là, hình như, có lẽ, có thể, đại khái, không nhớ, không biết, kiểm tra lại, xem lại, "
    "coi lại, tại sao, sao lại, để làm gì, đúng không, phải không, đúng chưa, không chắc, chưa chắc, không rõ, "
    "sao biết, ai cho, hỏi lại, vợ, chồng, anh trai, em trai, chị gái, em gái",
    swaps="thay vì, đổi, số mới, dời",
    changes="hủy, huỷ, dùng số, lấy số, thêm, cập nhật, số kia",
    unheard="đọc lại, nói lại, nhắc lại, lặp lại, lần nữa, chậm, nhanh quá, to lên, lớn lên, nói gì, gì cơ, hả, "
    "nghe rõ, nghe không, nghe thấy, nghe kịp, alo, a lô, còn đó, ai đó, ai vậy, đang gọi, đang nghe điện thoại, "
    "đang nói chuyện, mẹ, bố, con ơi, đang ghi, mất sóng, sóng yếu, rè, nghe đây, nói đi, ai đấy, ai gọi, số nào, "
    "số mấy, là sao, đánh vần, cưng, vợ ơi, chồng ơi, mẹ ơi",
    asides="người thật, nhân viên, tổng đài viên, quản lý, gặp, chuyển máy, nối máy, robot, máy tự động, chờ, đợi, "
    "khoan, từ từ, một chút, chút xíu, tí, để xem, gọi lại sau, cúp máy, trước đã, cấp cứu",
    buts="trừ, ngoại trừ, có điều, chỉ có, mỗi tội",
    questions="bao nhiêu, bao giờ, bao lâu, khi nào, chừng nào, mấy giờ, ở đâu, thế nào, cho hỏi, cho tôi hỏi, "
    "cho em hỏi, mấy ngày, ra sao, làm sao, lúc nào, muốn hỏi, hỏi, được không, có được",
    times="sáng, trưa, chiều, tối, đêm, hôm nay, ngày mai, cuối tuần, buổi sáng, buổi trưa, buổi chiều, buổi tối, "
    "lúc nào cũng, bất cứ lúc nào, cả ngày, nhiều năm, lâu rồi, giờ hành chính, trong tuần, sớm, lúc nào tôi cũng, "
    "lúc nào em cũng, lúc nào mình cũng",
    others="gì nữa, tiếp theo, hóa đơn, hoá đơn, biên lai, giá, phí, chi phí, tiền, giảm giá, khuyến mãi, hoàn tiền, "
    "thanh toán, chuyển khoản, thẻ, bảo hiểm, bảo hành, hợp đồng, gói cước, tin nhắn, nhắn tin, nhắn, zalo, email, "
    "mail, giấy tờ, giao hàng, giao, ship, shipper, đơn hàng, bưu kiện, tài xế, kỹ thuật, thợ, bác sĩ, đơn thuốc, "
    "kết quả, đậu xe, đỗ xe, gửi xe, hành lý, cửa hàng, chi nhánh, mở cửa, đóng cửa, làm việc, bấm chuông, ồn, "
    "nghe máy, bắt máy, vé",
)
